<!-- @component A patch of colour with no outline. -->
<script lang="ts">
  import { byHand } from '../pen'

  let { d, colour, opacity }: { d: string; colour: string; opacity?: number } = $props()
</script>

<path class="wash" d={byHand(d, 1)} fill={colour} fill-opacity={opacity} />

<style>
  path {
    transition: fill 600ms;
  }

  @media (forced-colors: active) {
    path {
      fill: none;
    }
  }
</style>
