<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RoundView } from '../../../shared/view'
  import { ui } from '../../ui.svelte'
  import Cell from './Cell.svelte'
  import { toneOf } from './round-text'
  import { wordLines } from './word-lines'

  interface Props {
    round: RoundView
    /** Draws a cell in place of the usual one. */
    cell?: Snippet<[index: number]>
    children?: Snippet
  }

  let { round, cell, children }: Props = $props()

  const { cells } = $derived(round)
  const id = $derived(round.id)
  const lines = $derived(wordLines(cells.map(({ text }) => text)))
  const columns = $derived(Math.max(1, ...lines.map((line) => line.length)))
  // Two names for one animation, so that it plays again on the next miss.
  const nudge = $derived(toneOf(ui.view.reply) === 'miss' ? ['even', 'odd'][round.misses % 2] : undefined)
</script>

<div class="frame">
  {#key id}
    <div
      class={['word', nudge]}
      data-testid="word"
      data-pattern={round.pattern}
      lang={round.language}
      dir={round.rightToLeft ? 'rtl' : 'ltr'}
      aria-hidden={!cell}
      style:--columns={columns}
      style:--lines={lines.length || 1}
    >
      {#each lines as line, number (number)}
        <div class="line">
          {#each line as index (index)}
            {#if cell}{@render cell(index)}{:else if cells[index]}<Cell {...cells[index]} {index} />{/if}
          {/each}
        </div>
      {/each}
    </div>
  {/key}
  {@render children?.()}
</div>

<style>
  .frame {
    --blank: var(--line-strong);

    position: relative;
    container-type: inline-size;
  }

  /* The blanks are what the keyboard types into, so they carry the focus ring's colour. */
  .frame:focus-within {
    --blank: var(--accent);
  }

  .word {
    --tallest: calc(var(--word-size) * 1.75 / var(--lines));

    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-height: calc(var(--word-size) * 1.35);
    font-size: min(var(--word-size), 100cqw / var(--columns) / 0.95, var(--tallest) / 1.3);
  }

  .line {
    display: flex;
  }

  .odd {
    animation: nudge-odd var(--settle);
  }

  .even {
    animation: nudge-even var(--settle);
  }

  @keyframes nudge-odd {
    25% {
      translate: -0.375rem;
    }
    65% {
      translate: 0.25rem;
    }
  }

  @keyframes nudge-even {
    25% {
      translate: 0.375rem;
    }
    65% {
      translate: -0.25rem;
    }
  }

  @media (forced-colors: active) {
    .frame:focus-within {
      outline: var(--border) solid Highlight;
    }
  }
</style>
