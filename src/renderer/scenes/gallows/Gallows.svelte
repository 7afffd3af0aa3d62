<!-- @component A child is pegged up by the hood, piece by piece, and gets away by balloon. -->
<script lang="ts">
  import type { SceneProps } from '../../../shared/scenes'
  import Bird from '../parts/Bird.svelte'
  import Cheer from '../parts/Cheer.svelte'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import { moodOf } from '../staging'
  import Child from './Child.svelte'
  import Escape from './Escape.svelte'
  import Frame from './Frame.svelte'
  import Meadow from './Meadow.svelte'
  import { partsShown } from './parts'
  import Sheep from './Sheep.svelte'

  let round: SceneProps = $props()

  const parts = $derived(partsShown(round))
  const mood = $derived(moodOf(round))
  const won = $derived(round.outcome === 'won')
  const perch = $derived(parts.includes('beam') ? { x: 184, y: 37 } : { x: 66, y: 139 })
</script>

<Meadow {won} />
{#if !won}
  <Place x={244} y={129} size={0.95}><Child {parts} {mood} /></Place>
{/if}
<Frame {parts} {won} />
<Place {...perch}>
  <Enter by="fading" after={300}><Cheer by="hopping" when={won}><Bird /></Cheer></Enter>
</Place>
<Place x={374} y={284}><Cheer by="hopping" when={won}><Sheep {mood} /></Cheer></Place>
{#if won}
  <Escape />
{/if}
