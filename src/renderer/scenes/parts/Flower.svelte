<!-- @component A wild flower, rooted at x, y. -->
<script lang="ts">
  import { leaf, oval, puff } from '../figures'
  import { paint } from '../palette'
  import Shape from './Shape.svelte'
  import Stroke from './Stroke.svelte'
  import Wash from './Wash.svelte'

  let { x, y, colour }: { x: number; y: number; colour: string } = $props()
</script>

<Stroke d="M{x} {y}Q{x - 2} {y - 7} {x} {y - 14}" colour={paint.stem} width={1.4} />
<Wash d={leaf(x, y - 1, x + 9, y - 8)} colour={paint.stem} />
<Shape d={puff(x, y - 17, 4.4, 4.4, 5)} {colour} width={1} />
<Wash d={oval(x, y - 17, 2)} colour={paint.orange} />
