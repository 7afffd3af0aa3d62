<script lang="ts">
  import { oval } from '../figures'
  import { paint } from '../palette'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
</script>

<Wash d={oval(0, 9, 36, 4)} colour={paint.shadow} />
<Shape d="M0 -78L15 -74L0 -69Z" colour={paint.red} width={1.2} />
<Stroke d="M0 -80L0 -8" />
<Shape d="M4 -66Q28 -46 32 -16L4 -15Z" colour={paint.white} width={1.6}>
  <Wash d="M4 -38L25 -40L28 -31L4 -29Z" colour={paint.blue} />
</Shape>
<Shape d="M-4 -58Q-12 -34 -29 -16L-4 -15Z" colour={paint.yellow} width={1.6} />
<Shape d="M-36 -11Q0 -7 35 -10Q32 2 23 8L-21 8Q-32 2 -36 -11Z" colour={paint.red} />
<Wash d={oval(-13, -1, 2.2) + oval(0, 0, 2.2) + oval(13, -1, 2.2)} colour={paint.white} />
