<!-- @component The sun grows and a snowman sinks into his puddle. A win brings the snow back. -->
<script lang="ts">
  import type { SceneProps } from '../../../shared/scenes'
  import { oval, spokes } from '../figures'
  import { paint } from '../palette'
  import Cheer from '../parts/Cheer.svelte'
  import Cloud from '../parts/Cloud.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import { between, moodOf, stepsTaken, trouble } from '../staging'
  import Figure from './Figure.svelte'
  import Snowfield from './Snowfield.svelte'
  import Thaw from './Thaw.svelte'

  let round: SceneProps = $props()

  const melt = $derived(trouble(round))
  const won = $derived(round.outcome === 'won')
</script>

<Snowfield {melt} {won} />
<Place x={between(392, 378, melt)} y={between(66, 76, melt)} size={won ? 0 : between(0.7, 1.45, melt)}>
  <Shape d={oval(0, 0, 22)} colour={paint.yellow} width={1.4} />
  <Stroke d={spokes(0, 0, 28, 38, 12)} colour={paint.orange} width={2} />
</Place>
<Cloud x={between(376, 420, melt)} y={between(80, 136, melt)} size={between(1.15, 0.55, melt)} />
<Cloud x={112} y={66} size={between(0.9, 0.6, melt)} mirrored />
<Thaw {melt} patches={stepsTaken(round)} />
<Place x={240} y={282}><Cheer by="dancing" when={won}><Figure mood={moodOf(round)} {melt} /></Cheer></Place>
