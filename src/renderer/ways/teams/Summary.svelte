<script lang="ts">
  import { NAME_LENGTH } from '../../../shared/lists'
  import type { ViewOf } from '../../../shared/ways'
  import { ask, send } from '../../bridge'
  import { listName } from '../../format'
  import { ui } from '../../ui.svelte'
  import Scoreboard from '../parts/Scoreboard.svelte'

  let { way }: { way: ViewOf<'teams'> } = $props()

  const text = $derived(ui.m.ways.teams)
  const ranked = $derived(way.sides.toSorted((a, b) => b.score - a.score))
  const winners = $derived(ranked.filter((side) => side.score === ranked[0]?.score).map((side) => side.name))
  let savedAs: string | undefined = $state()

  async function saveHardWords(): Promise<void> {
    const name = ui.m.results.hardListName(listName(way.list)).slice(0, NAME_LENGTH)
    const list = await ask('lists:from-words', {
      id: way.list.id,
      name,
      words: way.hard.map(({ word }) => word),
    })
    savedAs = list?.name
  }
</script>

<!-- The heading takes the focus, so that the Enter which led here cannot also start a new match. -->
<h2 data-home tabindex="-1">
  {winners.length === 1 ? text.winner(winners.join()) : text.draw(winners.join(', '))}
</h2>
<Scoreboard sides={ranked} turn={null} />
<h3 id="hard-words">{text.hard}</h3>
{#if way.hard.length === 0}
  <p class="soft">{text.noneHard}</p>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul aria-labelledby="hard-words" tabindex="0">
    {#each way.hard as { word, outcome, misses }, index (index)}
      <li>
        <bdi>{word}</bdi>
        <span class={['small', outcome === 'lost' ? 'error' : 'soft']}>
          {outcome === 'lost' ? text.notSolved : ui.m.common.misses(misses)}
        </span>
      </li>
    {/each}
  </ul>
  <p role="status">
    {#if savedAs}{text.saved(savedAs)}{:else}<button class="small" onclick={saveHardWords}>
        {text.saveHard}
      </button>{/if}
  </p>
{/if}
<div class="row">
  <button onclick={() => send('way:start', { mode: 'solo' })}>{ui.m.ways.practice.finish}</button>
  <button class="primary" data-testid="play-again" onclick={() => send('round:next')}>
    {ui.m.play.playAgain}
  </button>
</div>

<style>
  h3,
  p {
    text-align: center;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    max-height: 11rem;
    overflow-y: auto;
  }

  li {
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  bdi {
    font-size: var(--text-l);
    font-weight: 800;
    overflow-wrap: anywhere;
  }
</style>
