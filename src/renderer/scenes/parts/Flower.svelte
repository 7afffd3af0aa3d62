<!-- @component A wild flower, rooted at x, y. -->
<script lang="ts">
  import { leaf, oval, petals } from '../figures'
  import { paint } from '../palette'
  import Shape from './Shape.svelte'
  import Stroke from './Stroke.svelte'
  import Wash from './Wash.svelte'

  let { x, y, colour }: { x: number; y: number; colour: string } = $props()
</script>

<Stroke d="M{x} {y}Q{x - 2} {y - 7} {x} {y - 14}" colour={paint.stem} width={1.4} />
<Wash d={leaf(x, y - 1, x + 9, y - 8)} colour={paint.stem} />
<Shape d={petals(x, y - 18, 7.5, 5)} {colour} width={0.8} />
<Wash d={oval(x, y - 18, 2.4)} colour={paint.orange} />
