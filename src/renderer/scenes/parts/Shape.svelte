<!-- @component An outlined shape, coloured a little off the line. Children are painted under the outline. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { byHand } from '../pen'
  import Stroke from './Stroke.svelte'
  import Wash from './Wash.svelte'

  interface Props {
    d: string
    colour: string
    width?: number
    children?: Snippet
  }

  let { d, colour, width, children }: Props = $props()
</script>

<path class="wash" d={byHand(d)} />
<g transform="translate(1.1 0.9)"><Wash {d} {colour} /></g>
{@render children?.()}
<Stroke {d} {width} />

<style>
  /* Bare paper, which hides whatever is behind the shape. */
  path {
    fill: var(--paper);
  }

  @media (forced-colors: active) {
    path {
      fill: Canvas;
    }
  }
</style>
