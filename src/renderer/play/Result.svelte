<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame'
  import Sticker from '@lucide/svelte/icons/sticker'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Outcome } from '../../shared/scenes'
  import type { RoundView } from '../../shared/view'
  import { run } from '../commands'
  import { ui } from '../ui.svelte'
  import Card from './Card.svelte'
  import { clueParts } from '../../shared/clue-parts'
  import Pictures from './Pictures.svelte'
  import { verdictOf } from './round-text'
  import Speaker from './Speaker.svelte'
  import { textScale } from './text-scale'

  let { round, outcome }: { round: RoundView; outcome: Outcome } = $props()

  const { play } = $derived(ui.m)
  const { way, streak, wonPicture } = $derived(ui.view)
  const { pictures, text: meaning } = $derived(clueParts(round.clue))
  const word = $derived(round.word ?? '')
  const note = $derived(round.note ?? '')
</script>

<Card
  {outcome}
  verdict={verdictOf(outcome, ui.view, ui.m)}
  next={ui.way.nextLabel?.(way, ui.m) ?? play.playAgain}
  onnext={() => run('newWord')}
>
  {#snippet picture()}<Pictures {pictures} />{/snippet}
  {#snippet badge()}
    {#if ui.way.Points}
      <ui.way.Points {way} />
    {:else if streak.isNewBest}
      <p class="best" data-testid="new-best"><Trophy />{play.newBest(streak.best)}</p>
    {:else if wonPicture}
      <p class="best" data-testid="in-album"><Sticker />{ui.m.stats.album.added}</p>
    {:else if ui.view.isPlain && streak.current > 1}
      <p class="best" data-testid="streak"><Flame />{play.streak(streak.current)}</p>
    {/if}
  {/snippet}
  <div class="answer">
    {#if ui.way.Answer}<ui.way.Answer {way} />{:else}<p>
        <span class="soft small">{play.theWordWas}</span>
        <bdi class="word" lang={round.language} style:--scale={textScale(word, 16)}>{word}</bdi>
      </p>{/if}
    <Speaker {round} />
  </div>
  <div class="about" style:--scale={textScale(word + note + meaning, 80)}>
    {#if note}<p class="note" data-testid="note"><bdi lang={round.language}>{note}</bdi></p>{/if}
    {#if meaning}<p data-testid="meaning"><bdi>{meaning}</bdi></p>{/if}
  </div>
</Card>

<style>
  .answer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .word {
    margin-left: var(--space-1);
    font-size: calc(1.9rem * var(--scale));
    font-weight: 900;
    line-height: 1.15;
  }

  .about {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    font-size: calc(var(--clue-size) * 0.95 * var(--scale));
    line-height: 1.25;
  }

  .note {
    color: var(--accent);
    font-weight: 800;
  }

  .best {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-3) 0.125rem var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--text-s);
    font-weight: 800;
    animation: pop 600ms var(--spring) var(--settle) backwards;
  }

  @keyframes pop {
    from {
      scale: 0;
      rotate: -12deg;
    }
  }
</style>
