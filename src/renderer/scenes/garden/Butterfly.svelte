<!-- @component A butterfly that flutters up to the origin and settles with its wings open. -->
<script lang="ts">
  import { oval } from '../figures'
  import { paint } from '../palette'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'

  let { colour, after }: { colour: string; after: number } = $props()
</script>

<g class="flight" style:--after="{after}ms">
  <g class="wings">
    <Shape d="M0 0C-20 -2 -14 22 0 4C14 22 20 -2 0 0Z" colour={paint.yellow} width={1.1} />
    <Shape d="M0 0C-8 -26 -32 -4 0 2C32 -4 8 -26 0 0Z" {colour} width={1.1} />
    <Wash d={oval(-10, -6, 2.3) + oval(10, -6, 2.3)} colour={paint.white} />
  </g>
  <Stroke d="M0 -5L0 8" width={2.6} />
  <Stroke d="M0 -5Q-1 -12 -4 -15M0 -5Q1 -12 4 -15" width={0.9} />
</g>

<style>
  .flight {
    animation: fly 1800ms ease-out var(--after) backwards;
  }

  .wings {
    animation: flap 225ms ease-in-out var(--after) 8;
  }

  @keyframes fly {
    from {
      transform: translate(20px, 130px) scale(0);
    }

    35% {
      transform: translate(-26px, 70px) rotate(-20deg);
    }

    70% {
      transform: translate(16px, 22px) rotate(20deg);
    }
  }

  @keyframes flap {
    50% {
      transform: scaleX(0.3);
    }
  }
</style>
