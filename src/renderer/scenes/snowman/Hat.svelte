<script lang="ts">
  import { leaf, oval } from '../figures'
  import { paint } from '../palette'
  import Shape from '../parts/Shape.svelte'
  import Wash from '../parts/Wash.svelte'

  let { tossed }: { tossed: boolean } = $props()
</script>

<g class={{ tossed }}>
  <Shape d="M-20 -2L-23 -36Q0 -42 23 -36L20 -2Z" colour={paint.coal}>
    <Wash d="M-21 -15Q0 -12 21 -15L20 -3L-20 -3Z" colour={paint.red} />
  </Shape>
  <Shape d="M-34 -5Q0 0 34 -5Q38 1 31 3Q0 8 -31 3Q-38 1 -34 -5Z" colour={paint.coal} />
  <Wash d={leaf(10, -13, 3, -28) + leaf(10, -13, 22, -25)} colour={paint.leaf} />
  <Wash d={oval(10, -12, 3.2)} colour={paint.yellow} />
</g>

<style>
  .tossed {
    transform-origin: 0 -18px;
    animation: toss 1300ms ease-in-out 900ms;
  }

  @keyframes toss {
    50% {
      transform: translate(10px, -34px) rotate(180deg);
    }

    to {
      transform: rotate(360deg);
    }
  }
</style>
