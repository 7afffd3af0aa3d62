<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { Snippet } from 'svelte'
  import type { RoundView } from '../../shared/view'
  import { send } from '../bridge'
  import { run } from '../commands'
  import { ui } from '../ui.svelte'
  import Actions from './Actions.svelte'
  import Clue from './Clue.svelte'
  import Foreground from './Foreground.svelte'
  import Keys from './Keys.svelte'
  import Message from './Message.svelte'
  import Result from './Result.svelte'
  import { replyText, spokenRound, verdictOf } from './round-text'
  import SolveActions from './SolveActions.svelte'
  import { solving } from './solving.svelte'
  import Sounds from './Sounds.svelte'
  import Stage from './Stage.svelte'
  import Typing from './Typing.svelte'
  import Voice from './Voice.svelte'
  import Word from './Word.svelte'

  /** `afterRound` holds buttons to offer once the round is over. */
  let { round, afterRound }: { round: RoundView; afterRound?: Snippet } = $props()

  const { play } = $derived(ui.m)
  const { draft } = $derived(solving)
  const { outcome, keyRows, language, rightToLeft } = $derived(round)
  const isPaused = $derived(!outcome && (round.timer?.paused ?? false))
  const spoken = $derived(
    `${outcome ? verdictOf(outcome, ui.view, ui.m) : ''} ${spokenRound(round, ui.m, draft?.cells)}`.trim(),
  )
  const message = $derived(
    draft
      ? {
          text: solving.isUnfinished ? play.unfinished : `${play.fillIn} ${play.solveHint}`,
          tone: 'plain' as const,
        }
      : replyText(round, ui.view, ui.m),
  )

  function onpress(key: string): void {
    if (draft) solving.add(key)
    else send('round:guess', key)
  }
</script>

{#snippet result()}
  {#if outcome}<Result {round} {outcome} />{/if}
{/snippet}

<Stage {round}>
  {#if outcome}
    {@render afterRound?.()}
    {#if ui.way.ResultActions}<ui.way.ResultActions way={ui.view.way} />{/if}
  {:else if draft}
    <SolveActions />
  {:else if !isPaused}
    <Actions {round} />
  {/if}
</Stage>
<Foreground card={outcome ? result : undefined}>
  <Word {round} cells={draft?.cells}><Typing {round} description={spoken} /></Word>
  {#if isPaused}
    <button class="primary resume" onclick={() => run('pause')}><Play />{play.resume}</button>
  {:else if !outcome}
    <Clue {round} />
  {/if}
  <Message {...message} {spoken} />
  {#snippet keys(hidden)}
    <Keys {keyRows} {language} {rightToLeft} {onpress} {hidden} idle={isPaused} repeats={draft !== null} />
  {/snippet}
</Foreground>
<Sounds outcome={round.outcome} />
<Voice {round} />

<style>
  .resume {
    z-index: 1;
    grid-area: word / 1 / clue / -1;
    place-self: center;
    min-height: 3.5rem;
    padding-inline: var(--space-6);
    border-radius: var(--radius-l);
    font-size: var(--text-l);
  }
</style>
