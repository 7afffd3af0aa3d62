<script lang="ts">
  import { ask } from '../../bridge'
  import { ui } from '../../ui.svelte'

  const loading = ask('practice:due')
  const text = $derived(ui.m.ways.practice)
</script>

<b class="small">
  {#await loading then { forward, reversed }}
    {#if forward + reversed > 0}{text.due(forward)}{/if}{reversed > 0
      ? ` · ${text.dueReversed(reversed)}`
      : ''}
  {/await}
</b>

<style>
  b {
    display: block;
    min-height: 1lh;
    color: var(--accent);
    font-weight: 800;
  }
</style>
