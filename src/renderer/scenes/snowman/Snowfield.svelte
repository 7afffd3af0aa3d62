<script lang="ts">
  import { blend, paint } from '../palette'
  import Bird from '../parts/Bird.svelte'
  import Cheer from '../parts/Cheer.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Vignette from '../parts/Vignette.svelte'
  import Wash from '../parts/Wash.svelte'
  import Aurora from './Aurora.svelte'
  import { FAR_SNOW, MOUNTAINS, SNOW_SHADE, SNOWFIELD, SKIES } from './colours'
  import Fir from './Fir.svelte'
  import Snowfall from './Snowfall.svelte'

  let { melt, won }: { melt: number; won: boolean } = $props()

  const FIELD = 'M0 236Q110 212 240 226Q370 238 480 220'
  const DOWN = 'L480 320L0 320Z'
</script>

<Vignette colour={blend(SKIES, melt)}>
  <Wash d="M0 128Q130 104 250 122Q370 138 480 108{DOWN}" colour={paint.pink} opacity={0.12} />
  {#if won}
    <Aurora />
  {/if}
  <Wash
    d="M0 190L70 140L112 168L158 132L230 190L300 160L340 140L392 178L430 158L480 190{DOWN}"
    colour={MOUNTAINS}
  />
  <Wash
    d="M158 132L186 155L170 152L160 162L150 150L134 151ZM340 140L366 159L350 157L340 165L330 155L314 153Z"
    colour={paint.white}
    opacity={0.8}
  />
  <Wash d="M0 200Q120 180 240 206Q370 180 480 198{DOWN}" colour={blend([FAR_SNOW, paint.hill], melt)} />
  <Wash d={FIELD + DOWN} colour={SNOWFIELD} />
  <Wash d="M0 274Q110 262 220 292Q340 304 480 264{DOWN}" colour={SNOW_SHADE} opacity={0.55} />
  <Stroke d={FIELD} width={1.5} />
</Vignette>
{#if won}
  <Snowfall />
{/if}
<Place x={116} y={230} size={0.68}><Fir {melt} lit={won} /></Place>
<Place x={66} y={246} size={1.1}><Fir {melt} lit={won} /></Place>

<!-- A log cabin, with a robin on its roof. -->
<Shape d="M412 172L421 172L421 194L412 194Z" colour={paint.stone} width={1.3} />
<Shape d="M368 232L368 202L398 180L428 202L428 230Z" colour={paint.wood} width={1.5} />
<Stroke d="M369 212L378 212M369 222L378 222M388 197L408 197M419 212L427 212M400 224L427 223" width={0.8} />
<Shape d="M380 231L380 208L394 208L394 231Z" colour={paint.red} width={1.2} />
<Shape d="M403 206L416 206L416 218L403 218Z" colour={paint.yellow} width={1.2} />
<Shape
  d="M360 201L398 172L436 201Q436 210 428 207L398 185L368 207Q360 210 360 201Z"
  colour={blend([paint.white, paint.bark], melt)}
  width={1.5}
/>
<Place x={397} y={172} size={0.8} mirrored>
  <Cheer by="hopping" when={won}><Bird colour={paint.red} /></Cheer>
</Place>
<Stroke d="M110 262Q126 257 142 261M338 264Q356 259 372 263M352 272L380 272" colour={SNOW_SHADE} width={2} />
