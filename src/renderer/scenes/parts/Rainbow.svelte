<!-- @component A rainbow that paints itself across the sky, from and to the horizon at y. -->
<script lang="ts">
  import { paint } from '../palette'

  let { x, y, radius }: { x: number; y: number; radius: number } = $props()

  const BAND = 10
  const COLOURS = [paint.red, paint.orange, paint.yellow, paint.leaf, paint.blue]

  function arch(reach: number): string {
    return `M${x - reach} ${y}A${reach} ${reach} 0 0 1 ${x + reach} ${y}`
  }
</script>

{#each COLOURS as colour, band (band)}
  <path
    d={arch(radius - band * BAND)}
    pathLength="1"
    stroke={colour}
    stroke-width={BAND - 1}
    style:--after="{200 + band * 110}ms"
  />
{/each}

<style>
  path {
    stroke-opacity: 0.7;
    animation: sweep 1200ms ease-in-out var(--after) backwards;
  }

  @keyframes sweep {
    from {
      stroke-dasharray: 0 1;
    }

    to {
      stroke-dasharray: 1 1;
    }
  }

  @media (forced-colors: active) {
    path {
      stroke: GrayText;
      stroke-width: 1;
    }
  }
</style>
