<script lang="ts">
  import { onMount } from 'svelte'
  import { send } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { number } from '../../format'
  import { ui } from '../../ui.svelte'

  /** Most files are read sooner than this, and then nothing flashes up. */
  const PATIENCE_MS = 400

  let isSlow = $state(false)
  const title = $derived(ui.m.lists.loading(ui.view.loading?.fileName ?? ''))
  const cancel = (): void => send('lists:cancel')

  onMount(() => {
    // The first number to be formatted loads the locale's data. Later, that would hold up the first word.
    number(0)
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MS)
    return () => clearTimeout(timer)
  })
</script>

{#if isSlow}
  <Sheet {title} size="small" onclose={cancel}>
    <progress aria-label={title} value={ui.view.loading?.fraction ?? 1}></progress>
    {#snippet footer()}
      <button data-home onclick={cancel}>{ui.m.common.cancel}</button>
    {/snippet}
  </Sheet>
{/if}

<style>
  progress {
    width: 100%;
  }
</style>
