<script lang="ts">
  import type { Snippet } from 'svelte'

  /** It goes back to the top when `page` changes. */
  let { label, page, children }: { label: string; page: number; children: Snippet } = $props()

  const shown = $derived(page)

  function toTop(box: HTMLElement): void {
    void shown
    box.scrollTo(0, 0)
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (without it, the keyboard could not scroll) -->
<div role="region" aria-label={label} tabindex="0" {@attach toTop}>
  {@render children()}
</div>

<style>
  div {
    flex: 1 1 0;
    min-height: 4.5rem;
    overflow: auto;
    border-radius: var(--radius-s);
    outline-offset: 0;
  }
</style>
