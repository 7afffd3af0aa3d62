<script lang="ts">
  import type { CellView } from '../../../shared/view'

  /** In degrees: the blanks look ruled by hand. */
  const TILTS = [-1.5, 1, -0.5, 1.8, 0.2, -1.2, 0.8]

  let { text, state, index }: CellView & { index: number } = $props()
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
    width: 0.95em;
    height: 1.3em;
    font-weight: 800;
    line-height: 1.15;
    white-space: pre;
  }

  .given {
    width: auto;
    min-width: 0.5em;
    max-width: 0.95em;
  }

  .gap {
    width: 0.95em;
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
    --blank: var(--line);
  }

  .found .letter {
    animation: land var(--settle) var(--spring);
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

  @keyframes land {
    from {
      color: var(--hit);
      translate: 0 -0.35em;
    }
  }
</style>
