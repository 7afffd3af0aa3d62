<!-- @component A small bird that faces right and stands on the origin. -->
<script lang="ts">
  import { oval } from '../figures'
  import { paint } from '../palette'
  import Shape from './Shape.svelte'
  import Stroke from './Stroke.svelte'
  import Wash from './Wash.svelte'

  let { colour = paint.blue }: { colour?: string } = $props()
</script>

<Stroke d="M-2 -6L-2 0M3 -6L3 0" width={1.2} />
<Shape d="M11 -21L18 -18L11 -15Z" colour={paint.orange} width={1.1} />
<Shape d="M-19 -20Q-11 -15 -5 -17C-5 -30 13 -29 12 -16C12 -2 -14 0 -19 -20Z" {colour} width={1.5}>
  <Wash d="M11 -15Q10 -6 0 -6Q2 -15 11 -15Z" colour={paint.white} />
</Shape>
<Stroke d="M-9 -13Q-4 -7 0 -14" width={1.1} />
<Stroke d={oval(6, -20, 0.4)} colour={paint.feature} />
