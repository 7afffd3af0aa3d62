<script lang="ts">
  import type { Snippet } from 'svelte'
  import Table from './Table.svelte'

  interface Props {
    title: string
    note?: string
    /** The same figures as text, for those who cannot see the picture. */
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
  <div class="spoken"><Table {heads} {rows} /></div>
</section>

<style>
  section {
    position: relative;
  }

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
