<!-- @component The scene, a moment behind the round: it is slow to draw, and the word must not wait for it. -->
<script lang="ts">
  import type { SceneName, SceneProps } from '../../../shared/scenes'
  import type { RoundView } from '../../../shared/view'
  import { afterPaint } from '../../after-paint'
  import Scene from '../../scenes/Scene.svelte'
  import { ui } from '../../ui.svelte'

  let { round }: { round: RoundView } = $props()

  let shown = $state.raw<{ id: string; name: SceneName } & SceneProps>()
  const id = $derived(shown?.id)

  $effect(() => {
    const { id, misses, missLimit, outcome } = round
    const next = { id, name: ui.view.settings.scene, misses, limit: missLimit, outcome }
    return afterPaint(() => (shown = next))
  })
</script>

{#if shown}
  {#key id}
    <Scene name={shown.name} misses={shown.misses} limit={shown.limit} outcome={shown.outcome} />
  {/key}
{/if}
