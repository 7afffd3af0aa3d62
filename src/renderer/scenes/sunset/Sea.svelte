<script lang="ts">
  import { paint } from '../palette'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
  import type { Light } from './light'

  let { light }: { light: Light } = $props()

  const RIPPLES = [
    [172, 224],
    [318, 226],
    [424, 222],
    [304, 284],
    [160, 290],
    [372, 280],
    [226, 298],
  ] as const
  const ripples = RIPPLES.map(
    ([x, y]) => `M${x} ${y}Q${x + 6} ${y + 6} ${x + 12} ${y}Q${x + 18} ${y + 6} ${x + 24} ${y}`,
  ).join('')
</script>

<Wash d="M366 208Q392 184 416 196Q446 176 480 196L480 208Z" colour={light.sea} opacity={0.55} />
<Shape d="M-9 207L489 207L489 329L-9 329Z" colour={light.sea} width={1.5} />
<Wash d="M0 246Q120 232 240 246Q360 258 480 238L480 320L0 320Z" colour={paint.blue} opacity={0.16} />
<Wash d="M0 276Q120 290 250 278Q370 266 480 280L480 320L0 320Z" colour={paint.blue} opacity={0.2} />
<Stroke
  d="M208 217L262 217M272 217L286 217M218 228L228 228M238 228L278 228M224 239L262 239M238 250L260 250M240 261L250 261"
  colour={light.sun}
  width={3.4}
/>
<Stroke d={ripples} colour={paint.white} width={1.4} />
