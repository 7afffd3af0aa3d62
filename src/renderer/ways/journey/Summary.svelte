<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import X from '@lucide/svelte/icons/x'
  import type { JourneyView } from '../../../shared/journey'
  import { send } from '../../bridge'
  import { number } from '../../format'
  import { ui } from '../../ui.svelte'
  import Medal from './Medal.svelte'
  import Trail from './Trail.svelte'

  let { way, summary }: { way: JourneyView; summary: NonNullable<JourneyView['summary']> } = $props()

  const text = $derived(ui.m.journey)
  const { medal, best, words } = $derived(summary)
  const won = $derived(words.filter(({ outcome }) => outcome === 'won').length)
</script>

<div class="stack summary" data-testid="summary" data-medal={medal}>
  <div class="head">
    <Medal {medal} />
    <div>
      <!-- The heading takes the focus, so that the Enter which led here cannot also start another journey. -->
      <h2 data-home tabindex="-1">{text.medals[medal]}</h2>
      <p class="soft" data-testid="lives" data-value={way.lives}>
        {text.found(won, way.stops.length)}
        {summary.bonus > 0 ? text.bonus(way.lives, number(summary.bonus)) : text.livesLeft(way.lives)}
      </p>
      <p><b data-testid="score" data-value={way.score}>{number(way.score)}</b> {text.points(way.score)}</p>
      {#if way.score > (best ?? 0)}
        <p class="best new" data-testid="best" data-value={way.score}>
          <Trophy />{best ? text.newBest(number(best)) : text.firstBest}
        </p>
      {:else if best}
        <p class="best soft" data-testid="best" data-value={best}><Trophy />{text.best(number(best))}</p>
      {/if}
    </div>
  </div>
  <div class="trail"><Trail {way} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-label={text.wordsMet} tabindex="0">
    {#each words as { word, outcome, points }, place (place)}
      <li class={outcome}>
        <bdi>{word}</bdi>
        {#if outcome === 'won'}<small class="soft">{number(points)}</small>
        {:else}<X /><span class="spoken">{text.notFound}</span>{/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    <button onclick={() => send('way:start', { mode: 'solo' })}>{ui.m.ways.practice.finish}</button>
    <button class="primary" data-testid="play-again" onclick={() => send('round:next')}>{text.again}</button>
  </div>
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-5);
  }

  .summary .head h2 {
    font-weight: 900;
    text-align: start;
  }

  b {
    color: var(--accent);
    font-size: 2.5rem;
    font-weight: 900;
    line-height: 1.15;
  }

  .best {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    width: fit-content;
    font-size: var(--text-s);
    font-weight: 800;
  }

  .new {
    padding: 0.125rem var(--space-3);
    border-radius: var(--radius-l);
    background: var(--gold);
    color: var(--on-gold);
  }

  .trail {
    height: 4rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1);
    max-height: max(4rem, 100cqh - 29rem);
    overflow-y: auto;
    font-size: var(--text-s);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font-weight: 800;
  }

  bdi {
    overflow-wrap: anywhere;
  }

  .lost {
    background: var(--miss-wash);
    color: var(--miss);
  }
</style>
