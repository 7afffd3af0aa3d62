<!-- @component A pen line. It goes over the path twice, so it swells and thins as a nib's does. -->
<script lang="ts">
  import { paint } from '../palette'
  import { byHand } from '../pen'

  let { d, width = 1.9, colour = paint.ink }: { d: string; width?: number; colour?: string } = $props()
</script>

<path class="stroke" d={byHand(d) + byHand(d, 0.45)} pathLength="1" stroke={colour} stroke-width={width} />

<style>
  @media (forced-colors: active) {
    path {
      stroke: CanvasText;
    }
  }
</style>
