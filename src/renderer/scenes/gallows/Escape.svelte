<!-- @component The win: balloons fill, the child drops off the peg, and the wind does the rest. -->
<script lang="ts">
  import { paint } from '../palette'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Child from './Child.svelte'
  import { FIGURE } from './parts'

  /** Placed from the hand that holds them. */
  const BALLOONS = [
    { x: -26, y: -98, colour: paint.violet },
    { x: 14, y: -104, colour: paint.orange },
    { x: -42, y: -72, colour: paint.blue },
    { x: 34, y: -66, colour: paint.pink },
    { x: -3, y: -66, colour: paint.yellow },
  ]
</script>

<Enter by="drawing" after={1900}>
  <Stroke d="M250 176Q268 180 282 170M240 194Q262 200 280 190M262 210Q274 211 284 206" width={1.2} />
</Enter>
<g>
  <Place x={53} y={24}>
    {#each BALLOONS as { x, y, colour }, index (index)}
      <Enter by="popping" after={index * 90}>
        <Stroke d="M0 0Q{x * 0.1} {y * 0.6} {x} {y}" width={1} />
        <Place {x} {y} turn={x * 0.45}>
          <Shape d="M0 -2C-28 -12 -28 -52 0 -52C28 -52 28 -12 0 -2L4 4L-4 4Z" {colour} />
          <Stroke d="M-13 -30Q-13 -41 -5 -44" colour={paint.shine} width={3} />
        </Place>
      </Enter>
    {/each}
  </Place>
  <Child parts={FIGURE} mood="joyful" />
</g>

<style>
  g {
    transform: translate(322px, 118px) rotate(9deg) scale(0.78);
    animation: get-away 2900ms ease-in-out;
  }

  @keyframes get-away {
    0%,
    14% {
      transform: translate(244px, 129px) rotate(0deg) scale(0.95);
    }

    30% {
      transform: translate(250px, 160px) rotate(-8deg) scale(0.95);
    }

    58% {
      transform: translate(334px, 118px) rotate(20deg) scale(0.86);
    }

    80% {
      transform: translate(330px, 112px) rotate(0deg) scale(0.8);
    }
  }
</style>
