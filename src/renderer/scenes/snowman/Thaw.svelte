<!-- @component The puddle, and a patch of bare grass for each step. -->
<script lang="ts">
  import { oval, tufts } from '../figures'
  import { paint } from '../palette'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
  import { between } from '../staging'
  import { SNOW_SHADE } from './colours'

  let { melt, patches }: { melt: number; patches: number } = $props()

  const PATCHES = [
    { x: 372, y: 272, size: 1.1 },
    { x: 100, y: 276, size: 1.1 },
    { x: 330, y: 246, size: 0.8 },
    { x: 148, y: 250, size: 0.8 },
    { x: 420, y: 252, size: 0.9 },
    { x: 52, y: 256, size: 0.8 },
    { x: 362, y: 292, size: 0.8 },
    { x: 136, y: 297, size: 0.8 },
    { x: 376, y: 240, size: 0.7 },
    { x: 186, y: 238, size: 0.7 },
    { x: 404, y: 284, size: 0.7 },
    { x: 292, y: 238, size: 0.7 },
  ]
</script>

{#each PATCHES.slice(0, patches) as place, index (index)}
  <Place {...place} mirrored={index % 3 === 0}>
    <Enter by="growing" part="grass">
      <Wash d="M-26 0Q-24 -7 -8 -6Q6 -11 18 -5Q32 -3 24 3Q12 9 -4 6Q-24 8 -26 0Z" colour={paint.leaf} />
      <Stroke d={tufts([-7, 0], [11, 2])} colour={paint.stem} width={1.4} />
    </Enter>
  </Place>
{/each}
<Wash d={oval(246, 283, 62, 8)} colour={SNOW_SHADE} />
<Place x={240} y={281} size={melt === 0 ? 0.2 : between(0.58, 1.05, melt)}>
  <Shape
    d="M-104 0C-106 -14 -70 -12 -56 -17C-20 -26 40 -22 62 -15C84 -14 112 -10 106 2C102 12 76 10 64 15C40 25 -10 18 -30 20C-56 22 -62 13 -76 12C-92 11 -103 8 -104 0Z"
    colour={paint.water}
    width={1.4}
  />
  <Stroke d="M-90 1L-74 2M-44 13L-18 13M20 14L44 12M78 -4L92 -3" colour={paint.shine} width={2} />
</Place>
