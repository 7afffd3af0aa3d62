<script lang="ts">
  import type { Component } from 'svelte'

  let { load }: { load: () => Promise<{ default: Component }> } = $props()
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{/await}
