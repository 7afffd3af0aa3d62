<script lang="ts">
  import type { SceneProps } from '../../../shared/scenes'
  import { oval } from '../figures'
  import { paint } from '../palette'
  import Face from '../parts/Face.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import { moodOf } from '../staging'

  let round: SceneProps = $props()
</script>

<Place x={240} y={160} size={3}>
  <Shape d={oval(0, 0, 28)} colour={paint.yellow} />
  <Face mood={moodOf(round)} />
</Place>
