<!-- @component The figure, in a raincoat and boots, with the middle of its head at the origin. -->
<script lang="ts">
  import { oval } from '../figures'
  import { paint } from '../palette'
  import Cheer from '../parts/Cheer.svelte'
  import Enter from '../parts/Enter.svelte'
  import Face from '../parts/Face.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
  import { between, type Mood } from '../staging'
  import type { Snippet } from 'svelte'
  import type { Part } from './parts'

  let { parts, mood }: { parts: readonly Part[]; mood: Mood } = $props()

  const free = $derived(mood === 'joyful')

  /** How far the limbs swing out from hanging straight, in degrees. */
  const pose = $derived.by(() => {
    if (mood === 'joyful') return { arms: 112, legs: 24 }
    if (mood === 'glum') return { arms: 26, legs: 0 }
    return { arms: between(30, 68, mood), legs: 10 }
  })
</script>

{#snippet arm()}
  <Shape d={oval(0, 39, 6.5)} colour={paint.skin} />
  <Shape d="M-7 -2Q0 -9 7 -2L8 33Q0 36 -8 33Z" colour={paint.red} />
{/snippet}

{#snippet leg()}
  <Shape d="M-7 -4L7 -4L6 22L-6 22Z" colour={paint.blue} />
  <Shape d="M-8 18L8 18L8 28Q19 28 19 38L-8 38Z" colour={paint.yellow} />
{/snippet}

{#snippet leftArm()}
  <Place x={-17} y={39} turn={pose.arms}><Cheer by="waving" when={free}>{@render arm()}</Cheer></Place>
{/snippet}

{#snippet rightArm()}
  <Place x={17} y={39} turn={-pose.arms}>{@render arm()}</Place>
{/snippet}

{#snippet leftLeg()}
  <Place x={-12} y={78} turn={pose.legs} mirrored>
    <Cheer by="waving" when={free}>{@render leg()}</Cheer>
  </Place>
{/snippet}

{#snippet rightLeg()}
  <Place x={12} y={78} turn={-pose.legs}>{@render leg()}</Place>
{/snippet}

{#snippet body()}
  <Shape d="M-16 26L16 26Q27 48 30 79Q0 88 -30 79Q-27 48 -16 26Z" colour={paint.red}>
    <Wash d="M-17 28L17 28L21 37Q0 46 -21 37Z" colour={paint.shadow} />
  </Shape>
  <Stroke d="M-2 34L-2 83M-21 64L-11 67M21 64L12 67" width={1.2} />
  <Wash d={oval(4, 48, 2.4) + oval(4, 59, 2.4) + oval(4, 70, 2.4)} colour={paint.white} />
{/snippet}

{#snippet head()}
  <Shape
    d="M0 -46C8 -32 35 -26 35 3C35 24 18 33 0 33C-18 33 -35 24 -35 3C-35 -26 -8 -32 0 -46Z"
    colour={paint.red}
  />
  <Shape d={oval(0, 3, 27, 24)} colour={paint.skin} width={1.5}>
    <Wash
      d="M-22 -10Q-14 -22 0 -21Q14 -22 22 -10Q12 -12 6 -16Q4 -11 -3 -11L-2 -16Q-10 -11 -22 -10Z"
      colour={paint.bark}
    />
  </Shape>
  <Place y={5} size={0.95}><Face {mood} /></Place>
{/snippet}

<!-- A child who got away is whole at once, and is no longer a tally of misses. -->
{#snippet piece(part: Part, drawing: Snippet)}
  {#if free}
    {@render drawing()}
  {:else if parts.includes(part)}
    <Enter by="drawing" {part}>{@render drawing()}</Enter>
  {/if}
{/snippet}

{@render piece('left-leg', leftLeg)}
{@render piece('right-leg', rightLeg)}
{@render piece('left-arm', leftArm)}
{@render piece('right-arm', rightArm)}
{@render piece('body', body)}
{@render piece('head', head)}
