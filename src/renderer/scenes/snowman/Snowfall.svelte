<!-- @component Snow that drifts down and comes to rest in mid-air, as in a picture. -->
<script lang="ts">
  import { oval, scatter, spokes, sprinkle } from '../figures'
  import { pigment } from '../palette'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'

  const FROST = pigment('#5f9fd8', '#cfe8ff')
  const SNOW = pigment('#ffffff', '#f4f1e6')
  const CRYSTAL = spokes(0, 0, 0, 8, 6)

  const flakes = sprinkle(56, 240, 128, 214, 108)
</script>

{#each flakes as { x, y }, index (index)}
  <g
    style:transform="translate({x}px, {y}px)"
    style:--source="translate({x - 30 + scatter(index) * 60}px, {Math.max(20, y - 130)}px)"
    style:--after="{scatter(index + 0.5) * 900}ms"
  >
    {#if scatter(index + 0.2) < 0.36}
      <Stroke d={CRYSTAL} colour={FROST} width={1.4} />
    {:else}
      <Wash d={oval(0, 0, 2.4 + scatter(index) * 2)} colour={SNOW} />
    {/if}
  </g>
{/each}

<style>
  g {
    animation: fall 2000ms ease-out var(--after) backwards;
  }

  @keyframes fall {
    from {
      opacity: 0;
      transform: var(--source) rotate(-160deg);
    }

    25% {
      opacity: 1;
    }
  }
</style>
