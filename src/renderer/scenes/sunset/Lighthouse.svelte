<script lang="ts">
  import { oval, tufts } from '../figures'
  import { paint } from '../palette'
  import Bird from '../parts/Bird.svelte'
  import Cheer from '../parts/Cheer.svelte'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'

  let { lit, cheering }: { lit: boolean; cheering: boolean } = $props()
</script>

{#if lit}
  <Enter by="fading">
    <Wash
      d="M80 124L150 118Q156 131 150 144ZM80 124L34 112Q29 122 33 132Z"
      colour={paint.shine}
      opacity={0.6}
    />
  </Enter>
{/if}
<Wash d={oval(92, 266, 70, 8)} colour={paint.shadow} />
<Shape d="M28 262Q30 238 44 226L116 224Q132 236 136 263Q80 270 28 262Z" colour={paint.stone} width={1.7}>
  <Wash d="M108 228Q130 232 135 263L104 266Q116 248 108 228Z" colour={paint.shadow} />
</Shape>
<Stroke d="M50 246L46 256M78 248L84 254L83 262M98 244L104 248" width={1} />
<Shape d="M126 268Q128 250 144 250Q158 252 160 268Q142 271 126 268Z" colour={paint.stone} width={1.5} />
<Shape
  d="M38 232Q46 214 80 214Q114 213 123 231Q114 240 105 234Q94 243 82 235Q70 243 59 235Q48 241 38 232Z"
  colour={paint.grass}
  width={1.5}
/>
<Shape d="M61 221L69 138L91 138L99 221Q80 226 61 221Z" colour={paint.white}>
  <Wash d="M68 152L92 148L94 165L66 169ZM64 186L95 182L97 199L63 203Z" colour={paint.red} />
</Shape>
<Shape d="M75 223L75 212Q80 204 85 212L85 223Z" colour={paint.blue} width={1.2} />
<Shape d="M71 115L89 115L89 134L71 134Z" colour={lit ? paint.yellow : paint.water} width={1.5} />
<Shape d="M66 116Q72 104 80 101Q88 104 94 116Z" colour={paint.red} width={1.5} />
<Shape d="M63 133L97 133L95 139L65 139Z" colour={paint.coal} width={1.5} />
<Stroke d="M80 101L80 95M80 116L80 133" width={1.2} />
<Stroke d={tufts([51, 228], [109, 227])} colour={paint.stem} width={1.2} />
<Place x={144} y={250} size={0.85}>
  <Cheer by="hopping" when={cheering}><Bird colour={paint.white} /></Cheer>
</Place>
