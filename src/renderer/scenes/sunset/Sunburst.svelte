<!-- @component Beams that wheel out across the whole sky. -->
<script lang="ts">
  import { range } from '../figures'
  import { pigment } from '../palette'
  import Wash from '../parts/Wash.svelte'

  const SUNSHINE = pigment('#ffd95e70', '#ffe9a830')
  const BEAMS = 12
  const REACH = 280

  const edge = (beam: number): string => {
    const angle = (beam / BEAMS) * 2 * Math.PI
    return `${Math.round(REACH * Math.sin(angle))} ${Math.round(-REACH * Math.cos(angle))}`
  }
  const beams = range(BEAMS)
    .map((beam) => `M0 0L${edge(beam + 0.25)}L${edge(beam + 0.75)}Z`)
    .join('')
</script>

<g><Wash d={beams} colour={SUNSHINE} /></g>

<style>
  g {
    animation: wheel 2500ms cubic-bezier(0.2, 0.7, 0.3, 1) 400ms backwards;
  }

  @keyframes wheel {
    from {
      transform: rotate(-120deg) scale(0);
    }
  }
</style>
