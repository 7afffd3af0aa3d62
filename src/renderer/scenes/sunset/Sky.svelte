<script lang="ts">
  import { star } from '../figures'
  import { pigment } from '../palette'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Wash from '../parts/Wash.svelte'
  import type { Light } from './light'

  let { light, stars }: { light: Light; stars: number } = $props()

  const STARLIGHT = pigment('#fff0b0', '#f0cf68')
  const DOWN = 'L480 220L0 220Z'

  /** One for each step. The early ones keep clear of the sun and the clouds, which start high. */
  const STARS = [
    { x: 346, y: 42, size: 1.2 },
    { x: 76, y: 68, size: 1 },
    { x: 412, y: 60, size: 0.9 },
    { x: 166, y: 38, size: 1.1 },
    { x: 322, y: 76, size: 0.8 },
    { x: 286, y: 32, size: 0.9 },
    { x: 218, y: 42, size: 1.2 },
    { x: 124, y: 56, size: 0.8 },
    { x: 372, y: 80, size: 1.1 },
    { x: 190, y: 74, size: 0.9 },
    { x: 264, y: 68, size: 1.2 },
    { x: 306, y: 110, size: 0.9 },
  ]
</script>

<Wash d="M0 92Q130 72 250 90Q370 106 480 78{DOWN}" colour={light.haze} opacity={0.35} />
<Wash d="M0 128Q110 140 240 126Q370 112 480 130{DOWN}" colour={light.haze} opacity={0.6} />
<Wash d="M0 170Q130 152 250 164Q370 176 480 160{DOWN}" colour={light.glow} opacity={0.8} />
{#each STARS.slice(0, stars) as place, index (index)}
  <Place {...place} turn={index * 25}>
    <Enter by="popping" part="star" after={250}>
      <Shape d={star(0, 0, 8)} colour={STARLIGHT} width={0.9} />
    </Enter>
  </Place>
{/each}
