<!-- @component The sun sinks into the sea. Each step brings out a star. -->
<script lang="ts">
  import type { SceneProps } from '../../../shared/scenes'
  import Cheer from '../parts/Cheer.svelte'
  import Cloud from '../parts/Cloud.svelte'
  import Confetti from '../parts/Confetti.svelte'
  import Place from '../parts/Place.svelte'
  import Vignette from '../parts/Vignette.svelte'
  import { between, moodOf, stepsTaken, trouble } from '../staging'
  import Boat from './Boat.svelte'
  import Dolphin from './Dolphin.svelte'
  import { lightAt } from './light'
  import Lighthouse from './Lighthouse.svelte'
  import Sea from './Sea.svelte'
  import Sky from './Sky.svelte'
  import Sun from './Sun.svelte'
  import Sunburst from './Sunburst.svelte'

  let round: SceneProps = $props()

  const dusk = $derived(trouble(round))
  const steps = $derived(stepsTaken(round))
  const light = $derived(lightAt(dusk))
  const won = $derived(round.outcome === 'won')
  /** The face stays above water until the round is lost. */
  const sunY = $derived(dusk === 1 ? 198 : between(won ? 108 : 92, 188, dusk))
</script>

<Vignette colour={light.sky}>
  <Sky {light} stars={steps} />
  {#if won}
    <Place x={246} y={108}><Sunburst /></Place>
    <Confetti x={246} y={108} />
  {/if}
  <Place x={246} y={sunY} size={won ? 1.16 : 1}>
    <Cheer by="dancing" when={won}><Sun mood={moodOf(round)} {dusk} colour={light.sun} /></Cheer>
  </Place>
  <Sea {light} />
</Vignette>
<Cloud x={between(392, 404, dusk)} y={between(84, 128, dusk)} colour={light.cloud} />
<Cloud x={between(128, 150, dusk)} y={between(62, 96, dusk)} size={0.7} colour={light.cloud} mirrored />
<Lighthouse lit={dusk >= 0.5} cheering={won} />
<Place x={between(394, 376, dusk)} y={246}><Cheer by="dancing" when={won}><Boat /></Cheer></Place>
{#if won}
  <Place x={222} y={288}><Dolphin after={500} /></Place>
  <Place x={306} y={266} size={0.72}><Dolphin after={900} /></Place>
{/if}
