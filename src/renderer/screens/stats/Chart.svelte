<script lang="ts">
  import type { Snippet } from 'svelte'
  import { ui } from '../../ui.svelte'
  import Table from './Table.svelte'

  interface Props {
    title: string
    note?: string
    /** The same figures as text, for those who cannot see the picture or want the numbers. */
    heads: string[]
    rows: string[][]
    /** SVG content for a box of 320 by 110. */
    children: Snippet
  }

  let { title, note, heads, rows, children }: Props = $props()
</script>

<section>
  <h3>{title}</h3>
  {#if note}<p class="soft small">{note}</p>{/if}
  <svg viewBox="0 0 320 110" aria-hidden="true">{@render children()}</svg>
  <details class="small">
    <summary class="soft">{ui.m.stats.asTable}</summary>
    <Table {heads} {rows} />
  </details>
</section>

<style>
  svg {
    display: block;
    width: 100%;
    margin: var(--space-1) 0;
    fill: var(--ink-soft);
    font-size: 11px;
    font-weight: 700;
  }

  @media (forced-colors: active) {
    svg {
      --accent: Highlight;
      --ink-soft: CanvasText;
      --line: GrayText;
      --sunken: Canvas;
    }
  }
</style>
