<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  let { icon: Icon, label, ...rest }: { icon: Component; label: string } & HTMLButtonAttributes = $props()
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...rest}><Icon /></button>

<style>
  button {
    flex: none;
    min-width: 2.25rem;
  }
</style>
