<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import type { RoundView } from '../../../shared/view'
  import { run } from '../../commands'
  import { ui } from '../../ui.svelte'

  /** A clue of up to this many characters has the full size. A longer one shrinks to keep the same area. */
  const FULL_SIZE_LENGTH = 100
  const SMALLEST_SCALE = 0.55

  let { round }: { round: RoundView } = $props()

  const { play } = $derived(ui.m)
  const { clue, category } = $derived(round)
  const scale = $derived(
    Math.max(SMALLEST_SCALE, Math.min(1, Math.sqrt(FULL_SIZE_LENGTH / (clue?.text?.length || 1)))),
  )
</script>

<div class="clue" data-testid="clue" aria-live="polite">
  {#if category}<bdi class="category cut" title={category}>{category}</bdi>{/if}
  {#if clue?.picture}<img src="/pictures/{clue.picture}.svg" alt={play.picture} />{/if}
  {#if clue?.text}<p dir="auto" style:font-size="{scale}em">{clue.text}</p>{/if}
  {#if round.canShowClue}
    <button class="quiet" onclick={() => run('clue')}><Lightbulb />{play.showClue}</button>
  {/if}
</div>

<style>
  .clue {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    height: 2.75em;
    font-size: var(--clue-size);
  }

  .category {
    flex: none;
    max-width: 30%;
    padding: 0.2em 0.8em;
    border-radius: 1em;
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 800;
  }

  p {
    max-height: 100%;
    overflow: auto;
    font-weight: 700;
    line-height: 1.37;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  img {
    height: 100%;
  }

  button.quiet {
    color: var(--accent);
    font-size: 0.8em;
  }

  @container window (width < 44rem) {
    .clue {
      flex-wrap: wrap;
      gap: var(--space-1);
      height: auto;
      min-height: 2.75em;
    }

    img {
      height: 2.75em;
    }
  }
</style>
