<!-- @component The garden itself: hedge, fence, flower bed, watering can and bird house. -->
<script lang="ts">
  import { oval, puff, range, scatter, tufts } from '../figures'
  import { blend, paint, pigment } from '../palette'
  import Bird from '../parts/Bird.svelte'
  import Cheer from '../parts/Cheer.svelte'
  import Cloud from '../parts/Cloud.svelte'
  import Flower from '../parts/Flower.svelte'
  import Place from '../parts/Place.svelte'
  import Rainbow from '../parts/Rainbow.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Vignette from '../parts/Vignette.svelte'
  import Wash from '../parts/Wash.svelte'

  let { trouble, won }: { trouble: number; won: boolean } = $props()

  const SOIL = pigment('#d4ab80', '#64503f')
  const FENCE = pigment('#fffaec', '#5d7a74')
  const SKIES = [pigment('#cde8e2', '#2e4d52'), pigment('#d9dad2', '#343f46')]

  const pickets = range(15)
    .map((picket) => {
      const [x, top] = [38 + picket * 27.5, 184 + scatter(picket) * 6]
      return `M${x} 246L${x} ${top + 10}L${x + 9} ${top}L${x + 18} ${top + 10}L${x + 18} 246Z`
    })
    .join('')
</script>

<Vignette colour={blend(SKIES, trouble)}>
  <Wash d="M0 130Q130 106 250 126Q370 140 480 112L480 320L0 320Z" colour={paint.glow} opacity={0.55} />
  {#if won}
    <Rainbow x={240} y={220} radius={192} />
  {/if}
  <Wash
    d={puff(50, 204, 60, 50, 13) +
      puff(150, 214, 56, 42, 11) +
      puff(330, 212, 62, 44, 12) +
      puff(436, 198, 52, 54, 12) +
      oval(240, 226, 70, 34)}
    colour={paint.hill}
  />
  <!-- The fence has no outline, so that the weeds stand out from it. -->
  <Wash d="M0 208L480 208L480 215L0 215Z" colour={FENCE} opacity={0.8} />
  <Wash d={pickets} colour={FENCE} />
  <Shape d="M-9 244Q240 230 489 244L489 329L-9 329Z" colour={paint.grass} width={1.5} />
</Vignette>
<Cloud x={won ? 76 : 106} y={66} size={0.9} />
<Cloud x={346} y={52} size={0.7} mirrored />

<!-- The bird house. -->
<Shape d="M395 150L402 150L402 250L395 250Z" colour={paint.wood} width={1.4} />
<Shape d="M380 122L398 104L417 122L413 152L384 152Z" colour={paint.water} width={1.6} />
<Shape d="M373 124L398 98L424 124L419 128L398 108L378 128Z" colour={paint.red} width={1.5} />
<Shape d={oval(398, 130, 6)} colour={paint.coal} width={1.2} />
<Place x={399} y={98} size={0.9} mirrored><Cheer by="hopping" when={won}><Bird /></Cheer></Place>

<Shape
  d="M60 272C62 252 160 254 240 254C330 254 418 252 420 272C422 296 320 303 240 302C150 303 58 296 60 272Z"
  colour={SOIL}
  width={1.3}
/>
<Stroke
  d="M150 290L160 291M204 268L212 268M262 292L274 292M340 290L348 289M276 266L282 266M224 282Q240 274 258 282"
  width={1}
/>
<Stroke d={tufts([42, 256], [440, 256], [140, 251], [300, 249])} colour={paint.stem} width={1.3} />
<Flower x={170} y={276} colour={paint.white} />
<Flower x={200} y={290} colour={paint.violet} />
<Flower x={304} y={280} colour={paint.red} />
<Flower x={344} y={274} colour={paint.white} />
<Flower x={274} y={288} colour={paint.blue} />

<!-- The watering can. -->
<Place x={102} y={278}>
  <Stroke d="M-16 -30C-38 -36 -36 -6 -17 -9" width={2.8} />
  <Shape d="M15 -8L36 -34L32 -37L14 -20Z" colour={paint.blue} width={1.4} />
  <Shape d="M29 -38L38 -46L45 -36L35 -31Z" colour={paint.yellow} width={1.4} />
  <Shape d="M-15 -36Q0 -39 14 -36L18 0Q0 4 -19 0Z" colour={paint.blue} width={1.6} />
  <Stroke d="M-16 -28Q0 -25 15 -28M-18 -8Q0 -5 17 -8" width={1} />
</Place>

<!-- A snail. -->
<Place x={380} y={280}>
  <Shape d="M18 0L-12 0Q-20 -2 -20 -14Q-16 -21 -11 -14L-9 -6Q8 -8 18 0Z" colour={paint.skin} width={1.2} />
  <Shape d={oval(2, -14, 11)} colour={paint.orange} width={1.4} />
  <Stroke d="M-18 -17L-22 -25M-14 -18L-13 -26M2 -13C-4 -16 2 -23 7 -17C12 -8 -2 -4 -6 -11" width={1.1} />
</Place>
