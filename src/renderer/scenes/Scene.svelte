<script lang="ts">
  import type { SceneName, SceneProps } from '../../shared/scenes'
  import { drawingOf } from './drawings'
  import Grain from './parts/Grain.svelte'

  let { name, misses, limit, outcome }: { name: SceneName } & SceneProps = $props()

  const drawing = $derived(drawingOf(name))
</script>

<svg viewBox="0 0 480 320" aria-hidden="true" data-scene={name} class={{ lost: outcome === 'lost' }}>
  {#await drawing then Drawing}
    <Drawing {misses} {limit} {outcome} />
    <Grain />
  {/await}
</svg>

<style>
  svg {
    --vivid: 1;

    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .lost {
    --vivid: 0.4;
  }
</style>
