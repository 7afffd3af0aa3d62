<script lang="ts">
  import type { Remark } from '../../../shared/lists'
  import { ui } from '../../ui.svelte'

  let { remarks, isBesideRow = false }: { remarks: Remark[]; isBesideRow?: boolean } = $props()

  const { lists, reading } = $derived(ui.m)
  const reasons = $derived({ ...reading.skipReasons, ...lists.editor.alterations })
</script>

<ul class={{ beside: isBesideRow }}>
  {#each remarks as { row, line, text, reason, blocks }, index (index)}
    <li class={blocks ? 'error' : 'soft'}>
      {#if line !== undefined}{lists.editor.line(
          line,
        )}{:else if row !== undefined && !isBesideRow}{lists.editor.row(row + 1)}{/if}
      {#if text && !isBesideRow}<bdi>{text}</bdi>:{/if}
      {reasons[reason]}
    </li>
  {/each}
</ul>

<style>
  ul {
    overflow-wrap: anywhere;
  }

  .beside li::before {
    content: '↑ ' / '';
  }
</style>
