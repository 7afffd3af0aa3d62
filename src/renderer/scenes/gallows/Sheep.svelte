<!-- @component An onlooker, so that there is a face to worry before the child has one. -->
<script lang="ts">
  import { leaf, oval, puff } from '../figures'
  import { paint, pigment } from '../palette'
  import Face from '../parts/Face.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
  import type { Mood } from '../staging'

  let { mood }: { mood: Mood } = $props()

  const MUZZLE = pigment('#f5dfc0', '#dfc4a2')

  const droop = $derived(mood === 'joyful' ? -0.3 : mood === 'glum' ? 1.2 : mood)
</script>

<Wash d={oval(2, 1, 36, 4.5)} colour={paint.shadow} />
<Stroke d="M-17 -16L-18 -1M-7 -14L-7 0M13 -14L13 0M22 -16L24 -1" width={4} />
<Shape d={puff(37, -38, 5, 5, 5)} colour={paint.white} width={1.5} />
<Shape d={puff(3, -32, 30, 20, 12)} colour={paint.white} width={1.7} />
<Stroke d="M12 -39Q17 -34 22 -40M16 -25Q21 -21 25 -27M0 -23Q4 -18 9 -23" colour={paint.stone} width={1.4} />
<Place x={-24} y={mood === 'glum' ? -36 : -46} turn={mood === 'glum' ? -8 : 7}>
  {#each [-1, 1] as side (side)}
    <Place x={side * 16} y={-8} turn={side * droop * 50} mirrored={side < 0}>
      <Shape d={leaf(0, 0, 19, 1, 0.55)} colour={paint.pink} width={1.5} />
    </Place>
  {/each}
  <Shape d={oval(0, 0, 19.5, 18.5)} colour={MUZZLE} width={1.7} />
  <Shape d={puff(0, -18, 12, 5, 7)} colour={paint.white} width={1.5} />
  <Place y={2} size={0.74}><Face {mood} /></Place>
</Place>
