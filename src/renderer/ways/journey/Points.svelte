<!-- @component What a word has paid or cost, on its card. -->
<script lang="ts">
  import HeartCrack from '@lucide/svelte/icons/heart-crack'
  import type { JourneyView } from '../../../shared/journey'
  import { number } from '../../format'
  import { ui } from '../../ui.svelte'
  import Token from './Token.svelte'

  let { way }: { way: JourneyView } = $props()

  const text = $derived(ui.m.journey)
  const { points } = $derived(way)
</script>

{#if points}
  <p class="pill total" data-testid="points" data-value={points.total}>
    +{number(points.total)}<span class="spoken">{text.points(points.total)}</span>
  </p>
  {#if way.earnedToken}<p class="pill token"><Token />{text.earned}</p>{/if}
  <p class="sum">
    {#each ['word', 'spare', 'early'] as const as part (part)}
      {#if points[part] > 0}<span>
          {text.parts[part]} <b>+{points[part]}</b>
        </span>{/if}
    {/each}
    {#each ['streak', 'path'] as const as part (part)}
      {#if points[part] > 1}<span>{text.parts[part]} <b>×{points[part]}</b></span>{/if}
    {/each}
  </p>
{:else}
  <p class="pill life"><HeartCrack />{text.livesLeft(way.lives)}</p>
{/if}

<style>
  .pill {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0 var(--space-3);
    border-radius: var(--radius-l);
    font-size: var(--text-s);
    font-weight: 800;
    line-height: 1.75rem;
  }

  .total {
    background: var(--gold);
    color: var(--on-gold);
    font-size: 1.35rem;
    font-weight: 900;
    rotate: -3deg;
    animation: pop 600ms var(--spring) var(--settle) backwards;
  }

  .token {
    padding: 0;
    animation: pop 600ms var(--spring) calc(2 * var(--settle)) backwards;
  }

  .life {
    background: var(--miss-wash);
    color: var(--miss);
  }

  .sum {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    width: 100%;
    margin-top: 0.125rem;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    line-height: 1.15;
  }

  .sum span::first-letter {
    text-transform: uppercase;
  }

  b {
    color: var(--ink);
    font-weight: 900;
  }

  @keyframes pop {
    from {
      scale: 0;
      rotate: -20deg;
    }
  }
</style>
