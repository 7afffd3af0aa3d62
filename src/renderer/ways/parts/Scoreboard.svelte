<script lang="ts">
  import type { Side } from '../../../shared/ways'
  import { ui } from '../../ui.svelte'

  /** `turn` is the side that is guessing, if any. */
  let { sides, turn }: { sides: Side[]; turn: number | null } = $props()
</script>

<ul data-testid="scoreboard" aria-live="polite">
  {#each sides as { name, score }, index (index)}
    <li class={{ turn: index === turn, crowded: sides.length > 3 }} aria-current={index === turn}>
      <bdi>{name}</bdi>
      <strong>{score}</strong>
      {#if index === turn}<span class="spoken">{ui.m.ways.duel.guessing}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.125rem var(--space-2);
    min-width: 0;
    max-width: 100%;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0 var(--space-3);
    border: var(--border) solid var(--line);
    border-radius: var(--radius-m);
    background: var(--raised);
    font-size: var(--text-l);
    font-weight: 800;
  }

  bdi {
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .crowded {
    gap: var(--space-2);
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }

  .turn {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  strong {
    font-size: 1.5rem;
    font-weight: 900;
    line-height: 1.25;
  }

  /* Long names take a second row, and the smallest window has room only for low ones. */
  .crowded strong {
    font-size: var(--text-l);
    line-height: 1;
  }

  @media (forced-colors: active) {
    .turn {
      outline: 0.25rem solid Highlight;
    }
  }
</style>
