<script lang="ts">
  import { oval, puff, spokes, tufts } from '../figures'
  import { paint } from '../palette'
  import Cloud from '../parts/Cloud.svelte'
  import Confetti from '../parts/Confetti.svelte'
  import Flower from '../parts/Flower.svelte'
  import Place from '../parts/Place.svelte'
  import Rainbow from '../parts/Rainbow.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Vignette from '../parts/Vignette.svelte'
  import Wash from '../parts/Wash.svelte'

  let { won }: { won: boolean } = $props()

  const FAR_HILLS = 'M0 214Q70 186 160 218Q230 238 300 208Q390 172 480 206'
  const FIELD = 'M0 254Q90 240 200 257Q300 270 480 236'
  const DOWN = 'L480 320L0 320Z'
</script>

<Vignette colour={paint.sky}>
  <Wash d="M0 150Q120 128 250 146Q370 160 480 128{DOWN}" colour={paint.glow} opacity={0.4} />
  <Wash d="M0 184Q130 168 250 182Q370 190 480 160{DOWN}" colour={paint.glow} opacity={0.6} />
  {#if won}
    <Rainbow x={262} y={240} radius={176} />
  {/if}
  <Wash d={FAR_HILLS + DOWN} colour={paint.hill} />
  <!-- Under forced colours only lines show, and the cottage needs something to stand on. -->
  <Stroke d={FAR_HILLS} colour={paint.hill} width={1} />
  <Wash d="M250 256Q370 208 480 222{DOWN}" colour={paint.leaf} opacity={0.35} />
  <Wash d={FIELD + DOWN} colour={paint.grass} />
  <Wash d="M0 284Q110 274 220 294Q340 310 480 280{DOWN}" colour={paint.leaf} opacity={0.4} />
  <Stroke d={FIELD} width={1.5} />
</Vignette>
{#if won}
  <Confetti x={244} y={130} />
{/if}

<!-- The sun and its cloud make room for the balloons. -->
<Place x={won ? 62 : 392} y={won ? 62 : 74}>
  <Shape d={oval(0, 0, 21)} colour={paint.yellow} width={1.4} />
  <Stroke d={spokes(0, 0, 28, 36, 11)} colour={paint.orange} width={2} />
</Place>
<Cloud x={won ? 432 : 358} y={won ? 124 : 98} size={won ? 0.7 : 1} />
<Cloud x={66} y={92} size={0.8} mirrored />

<!-- A cottage on the far hill. -->
<Wash d={puff(430, 186, 9, 12, 7) + puff(374, 187, 7, 8, 6)} colour={paint.leaf} />
<Shape d="M388 179L388 196L418 197L418 179Z" colour={paint.white} width={1.1} />
<Shape d="M384 180L393 167L407 167L407 162L412 162L413 167L422 180Z" colour={paint.red} width={1.1} />
<Wash d="M394 196L394 185L401 185L401 196ZM407 185L413 185L413 191L407 191Z" colour={paint.blue} />

<!-- An apple tree. -->
<Shape d="M56 262Q63 236 60 204L72 204Q70 238 78 261Q67 264 56 262Z" colour={paint.bark} width={1.5} />
<Shape d={puff(66, 180, 33, 36, 10)} colour={paint.leaf} width={1.5}>
  <Wash d="M36 196Q72 210 98 172Q102 204 78 215Q48 220 36 196Z" colour={paint.pine} opacity={0.45} />
  <Wash d={oval(52, 168, 4) + oval(78, 162, 4) + oval(86, 190, 4) + oval(48, 194, 4)} colour={paint.red} />
</Shape>
<Stroke d="M66 215Q68 196 65 178M67 198Q74 192 76 180M66 192Q58 188 54 180" width={1.3} />

<Stroke
  d={tufts([40, 258], [208, 276], [292, 278], [176, 300], [262, 302], [436, 260], [330, 298])}
  colour={paint.stem}
  width={1.3}
/>
<Flower x={72} y={290} colour={paint.white} />
<Flower x={214} y={303} colour={paint.pink} />
<Flower x={300} y={300} colour={paint.white} />
<Flower x={424} y={290} colour={paint.pink} />
