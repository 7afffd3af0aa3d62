<!-- @component A few beats of celebration, about the drawing's own origin, once `when` turns true. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    by: 'hopping' | 'waving' | 'dancing'
    when?: boolean
    children: Snippet
  }

  let { by, when = true, children }: Props = $props()
</script>

<g class={when ? by : undefined}>{@render children()}</g>

<style>
  .hopping {
    animation: hop 550ms 400ms 4;
  }

  .waving {
    animation: wave 480ms ease-in-out 400ms 5;
  }

  .dancing {
    animation: dance 1100ms ease-in-out 600ms 2;
  }

  @keyframes hop {
    0% {
      animation-timing-function: ease-out;
    }

    50% {
      transform: translateY(-10px) rotate(4deg);
      animation-timing-function: ease-in;
    }
  }

  @keyframes wave {
    50% {
      transform: rotate(-26deg);
    }
  }

  @keyframes dance {
    25% {
      transform: translateY(-6px) rotate(-10deg);
    }

    50% {
      transform: scale(1.05, 0.93);
    }

    75% {
      transform: translateY(-6px) rotate(10deg);
    }
  }
</style>
