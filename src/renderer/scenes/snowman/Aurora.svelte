<!-- @component The northern lights, which roll in across the sky one ribbon at a time. -->
<script lang="ts">
  import { pigment } from '../palette'
  import Wash from '../parts/Wash.svelte'

  const RIBBON =
    'M0 96C70 20 130 110 230 56C320 8 390 84 480 24L480 48C390 100 326 34 236 78C130 128 70 48 0 112Z'
  const COLOURS = [
    pigment('#c5aef0', '#8f74d6'),
    pigment('#96ecc8', '#4fd6a4'),
    pigment('#fdf0a8', '#c8e68a'),
  ]
</script>

{#each COLOURS as colour, ribbon (ribbon)}
  <g style:translate="0 {ribbon * 19 - 8}px" style:--after="{300 + ribbon * 250}ms">
    <Wash d={RIBBON} {colour} opacity={0.6} />
  </g>
{/each}

<style>
  g {
    animation: roll-in 1800ms ease-out var(--after) backwards;
  }

  @keyframes roll-in {
    from {
      opacity: 0;
      transform: scaleY(0.2);
    }
  }
</style>
