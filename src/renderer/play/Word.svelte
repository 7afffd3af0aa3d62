<script lang="ts">
  import type { Snippet } from 'svelte'
  import { innerWidth } from 'svelte/reactivity/window'
  import type { RoundView } from '../../shared/view'
  import { ui } from '../ui.svelte'
  import Cell from './Cell.svelte'
  import type { DraftCell } from './fill-blanks'
  import { toneOf, writtenIn } from './round-text'
  import { isBroken, wordLines } from './word-lines'

  /** In CSS pixels: a phone, or a small window zoomed in. */
  const NARROW = 600

  interface Props {
    round: RoundView
    /** Shown in place of the round's own. */
    cells?: DraftCell[]
    /** Draws a cell in place of the usual one. */
    cell?: Snippet<[index: number]>
    children?: Snippet
  }

  let { round, cells = round.cells, cell, children }: Props = $props()

  const id = $derived(round.id)
  const room = $derived((innerWidth.current ?? NARROW) < NARROW ? 'narrow' : 'wide')
  const texts = $derived(cells.map(({ text }) => text))
  const lines = $derived(wordLines(texts, room))
  const columns = $derived(Math.max(1, ...lines.map((line) => line.length)))
  // Two names for one animation, so that it plays again on the next miss.
  const nudge = $derived(toneOf(ui.view.reply) === 'miss' ? ['even', 'odd'][round.misses % 2] : undefined)
</script>

<div
  class={['frame', { phrase: lines.length > 1 }]}
  style:--columns={columns}
  style:--lines={lines.length || 1}
>
  {#key id}
    <div
      class={['word', nudge]}
      data-testid="word"
      data-pattern={round.pattern}
      {...writtenIn(round.language, round.rightToLeft)}
      aria-hidden={!cell}
    >
      {#each lines as line, number (number)}
        <div class={['line', { broken: isBroken(line, texts) }]}>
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

    --cell-share: 0.95;
    --height: calc(var(--word-size) * 1.3);

    position: relative;
    grid-area: word;
    place-self: end center;
    width: calc(var(--columns) * var(--cell-share) * var(--word-size));
    max-width: 100%;
    height: var(--height);
    margin-top: var(--space-1);
    container-type: size;
  }

  .phrase {
    --cell-share: 0.86;
    --height: calc(var(--word-size) * (0.75 + 0.45 * var(--lines)));
  }

  /* The blanks are what the keyboard types into, so they carry the focus ring's colour. */
  .frame:focus-within {
    --blank: var(--accent);
  }

  .word {
    --cell: calc(var(--cell-share) * 1em);

    position: relative;
    left: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
    contain: size layout;
    font-size: min(100cqw / var(--columns) / var(--cell-share), 100cqh / var(--lines) / 1.3);
  }

  .line {
    display: flex;
  }

  /* It hangs outside the line, and is fainter than a hyphen of the word's own. */
  .broken::after {
    content: '-' / '';
    width: 0;
    color: var(--line-strong);
  }

  .odd {
    animation: nudge-odd calc(var(--quick) * 1.5) var(--after-answer);
  }

  .even {
    animation: nudge-even calc(var(--quick) * 1.5) var(--after-answer);
  }

  /* Not by a transform: making a layer for it would hold up the frame that answers the key. */
  @keyframes nudge-odd {
    25% {
      left: -0.375rem;
    }
    65% {
      left: 0.25rem;
    }
  }

  @keyframes nudge-even {
    25% {
      left: 0.375rem;
    }
    65% {
      left: -0.25rem;
    }
  }

  @media (forced-colors: active) {
    .frame:focus-within {
      outline: var(--border) solid Highlight;
      outline-offset: var(--space-1);
    }
  }
</style>
