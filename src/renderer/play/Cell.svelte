<script lang="ts">
  import type { DraftCell } from './fill-blanks'

  /** In degrees: the blanks look ruled by hand. */
  const TILTS = [-1.5, 1, -0.5, 1.8, 0.2, -1.2, 0.8]

  let { text, state, index }: DraftCell & { index: number } = $props()
</script>

<span
  class={['cell', state, { gap: text === ' ' }]}
  data-state={state}
  style:--tilt="{TILTS[index % TILTS.length]}deg"
>
  {#if text}<span class="letter">{text}</span>{/if}
</span>

<style>
  .cell {
    position: relative;
    display: flex;
    justify-content: center;
    width: var(--cell);
    height: 1.3em;
    font-weight: 800;
    line-height: 1.15;
    white-space: pre;
  }

  .given {
    width: auto;
    min-width: 0.5em;
    max-width: var(--cell);
  }

  .gap {
    width: var(--cell);
  }

  .cell:not(.given)::after {
    content: '';
    position: absolute;
    inset: auto 0.09em 0.04em;
    border: max(1px, 0.04em) solid var(--blank);
    border-radius: 0.1em;
    rotate: var(--tilt);
  }

  .found {
    --blank: var(--edge-line);
  }

  /* Pencilled in, and not yet judged. */
  .typed,
  .next {
    border-radius: 0.16em;
    background: var(--raised);
    background-clip: padding-box;
    border-inline: 0.03em solid transparent;
    color: var(--accent);
    font-weight: 700;
  }

  .next {
    outline: max(2px, 0.05em) solid var(--accent);
    outline-offset: -0.05em;
  }

  .found .letter {
    position: relative;
    top: 0;
    animation: land calc(var(--quick) * 1.5) var(--spring) var(--after-answer) backwards;
  }

  /* Marked by a dotted line and a lighter weight, as well as by colour. */
  .missed {
    --blank: var(--miss);

    color: var(--miss);
    font-weight: 500;
  }

  .cell.missed::after {
    border-width: 0 0 max(2px, 0.08em);
    border-style: dotted;
    border-radius: 0;
  }

  /* Not by a transform: making a layer for it would hold up the frame that answers the key. */
  @keyframes land {
    from {
      top: -0.35em;
    }
  }
</style>
