<!-- @component Each step adds a weed around a wilting daisy. A win puts a bloom in every weed's place. -->
<script lang="ts">
  import type { SceneProps } from '../../../shared/scenes'
  import { festive, paint } from '../palette'
  import Cheer from '../parts/Cheer.svelte'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import { moodOf, stepsTaken, trouble } from '../staging'
  import Bloom from './Bloom.svelte'
  import Butterfly from './Butterfly.svelte'
  import Daisy from './Daisy.svelte'
  import Plot from './Plot.svelte'
  import { PLOTS } from './plots'
  import Weed from './Weed.svelte'

  let round: SceneProps = $props()

  const weeds = $derived(stepsTaken(round))
  const won = $derived(round.outcome === 'won')

  /** The tallest stand at the back. */
  const plots = PLOTS.map((plot, step) => ({ ...plot, step })).sort((a, b) => b.size - a.size)
  const BUTTERFLIES = [
    { x: 134, y: 100, turn: -20, colour: paint.orange },
    { x: 340, y: 98, turn: 18, colour: paint.blue },
    { x: 160, y: 44, turn: 12, colour: paint.violet },
    { x: 52, y: 128, turn: 24, colour: paint.red },
  ]
</script>

<Plot trouble={trouble(round)} {won} />
{#each plots as { kind, step, ...place } (step)}
  <Place {...place}>
    {#if won}
      <Enter by="growing" after={200 + step * 110}>
        <Bloom colour={festive(step)} {kind} after={600 + step * 110} />
      </Enter>
    {:else if step < weeds}
      <Enter by="growing" part="weed"><Enter by="drawing"><Weed {kind} /></Enter></Enter>
    {/if}
  </Place>
{/each}
<Place x={240} y={280}>
  <Cheer by="dancing" when={won}><Daisy mood={moodOf(round)} wilt={trouble(round)} /></Cheer>
</Place>
{#if won}
  {#each BUTTERFLIES as { colour, ...place }, index (index)}
    <Place {...place}><Butterfly {colour} after={500 + index * 200} /></Place>
  {/each}
{/if}
