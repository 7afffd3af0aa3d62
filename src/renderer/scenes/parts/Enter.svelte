<!-- @component Brings a drawing in, about its own origin. Every entrance ends on the plain drawing. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    by: 'drawing' | 'fading' | 'popping' | 'growing'
    /** Milliseconds. */
    after?: number
    /** Names a piece that a miss adds. */
    part?: string
    children: Snippet
  }

  let { by, after = 0, part, children }: Props = $props()
</script>

<g class={by} data-part={part} style:--after="{after}ms">{@render children()}</g>

<style>
  .drawing :global(.stroke) {
    animation: draw 520ms linear var(--after) backwards;
  }

  .drawing :global(:is(.wash, .face)) {
    animation: fade 350ms ease-out calc(var(--after) + 260ms) backwards;
  }

  .fading {
    animation: fade 600ms ease-out var(--after) backwards;
  }

  .popping {
    animation: pop 550ms var(--spring) var(--after) backwards;
  }

  .growing {
    animation: pop 700ms cubic-bezier(0.2, 0.8, 0.3, 1) var(--after) backwards;
  }

  @keyframes draw {
    from {
      visibility: hidden;
      stroke-dasharray: 0 1;
    }

    to {
      stroke-dasharray: 1 1;
    }
  }

  @keyframes fade {
    from {
      opacity: 0;
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
