<!-- @component A weed about 100 high, rooted at the origin. -->
<script lang="ts">
  import { oval, puff, spokes, star } from '../figures'
  import { paint, pigment } from '../palette'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import type { WeedKind } from './plots'

  let { kind }: { kind: WeedKind } = $props()

  const COLOURS: Record<WeedKind, string> = {
    thistle: pigment('#6f9488', '#5b8d82'),
    bramble: pigment('#7d6a86', '#7c6490'),
    dandelion: pigment('#7f8c48', '#7c8b45'),
  }
  const PURPLE = pigment('#9a6bb0', '#9a74b8')
  const JAGGED_LEAF = 'M0 0Q-3 -8 -9 -13Q-4 -16 -10 -26Q-3 -26 0 -39Q3 -26 10 -26Q4 -16 9 -13Q3 -8 0 0Z'

  const colour = $derived(COLOURS[kind])
</script>

{#snippet leaves(y: number, size: number, spread: number)}
  <Place {y} {size} turn={-spread}><Shape d={JAGGED_LEAF} {colour} width={0.8} /></Place>
  <Place y={y - 4} {size} turn={spread}><Shape d={JAGGED_LEAF} {colour} width={0.8} /></Place>
{/snippet}

{#if kind === 'thistle'}
  <Shape d="M-2 0Q-4 -40 -1 -76L2 -76Q0 -40 2 0Z" {colour} width={0.8} />
  {@render leaves(-20, 0.95, 46)}
  <Shape d="M-6 -84L-14 -99L-7 -95L-6 -105L-1 -97L3 -106L6 -96L14 -101L7 -84Z" colour={PURPLE} width={0.8} />
  <Shape d={star(0, -79, 12, 9, 0.72)} {colour} width={0.8} />
{:else if kind === 'dandelion'}
  <Shape d="M-2 0Q5 -40 -1 -74L2 -74Q9 -40 2 0Z" {colour} width={0.8} />
  {@render leaves(0, 1.15, 34)}
  <Shape d={puff(0, -84, 14, 14, 12)} colour={paint.stone} width={0.8} />
  <Stroke d={spokes(0, -84, 3, 10.5, 9)} width={0.7} />
{:else}
  <Shape
    d="M-4 -18L-14 -26L-5 -28ZM-3 -38L5 -47L-5 -47ZM-9 -56L-18 -66L-8 -66ZM-5 -82L-9 -95L2 -90ZM10 -95L19 -105L20 -95ZM28 -88L39 -87L31 -79Z"
    {colour}
    width={0.8}
  />
  <Shape
    d="M-3 0C0 -30 -18 -56 -6 -83C4 -104 34 -98 31 -76C29 -62 10 -62 11 -76C16 -66 26 -68 27 -77C28 -93 6 -97 -1 -81C-11 -56 6 -30 4 0Z"
    {colour}
    width={0.8}
  />
  <Stroke d="M-3 -50Q8 -60 15 -52" width={0.8} />
  <Shape d={oval(16, -47, 4.5, 5.5)} colour={PURPLE} width={0.8} />
{/if}
