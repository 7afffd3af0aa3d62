<script lang="ts">
  import { date } from '../../format'
  import { ui } from '../../ui.svelte'
  import Scoreboard from './Scoreboard.svelte'

  const { ways } = $derived(ui.m)
  const { way, round } = $derived(ui.view)
</script>

<div class="banner" data-testid="banner">
  {#if way.mode === 'duel'}
    <Scoreboard sides={way.sides} turn={round ? way.guesser : null} />
  {:else if way.mode === 'teams'}
    {#if round}
      <Scoreboard sides={way.sides} turn={way.turn} />
      <strong>{ways.teams.progress(way.number, way.total)}</strong>
    {/if}
  {:else}
    <strong>{ways.modes[way.mode].name}</strong>
    {#if way.mode === 'evil'}
      <span class="soft small">{ways.evil.warning}</span>
    {:else if way.mode === 'daily'}
      <span class="soft small">
        {date(way.date, { dateStyle: 'long' })} · {ways.daily.streak(way.streak)}
      </span>
    {:else if way.mode === 'practice'}
      {const label = $derived(ways.practice.mastered(way.mastered, way.total))}
      <progress aria-label={label} max={way.total} value={way.mastered}></progress>
      <span class="soft small">{label}</span>
    {/if}
  {/if}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    margin-bottom: var(--space-1);
  }

  strong {
    flex: none;
    color: var(--accent);
    font-weight: 800;
  }

  @container window (width < 44rem) {
    .banner {
      flex-wrap: wrap;
    }
  }
</style>
