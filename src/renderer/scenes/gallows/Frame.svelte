<script lang="ts">
  import { oval, range } from '../figures'
  import { festive, paint } from '../palette'
  import Enter from '../parts/Enter.svelte'
  import Place from '../parts/Place.svelte'
  import Shape from '../parts/Shape.svelte'
  import Stroke from '../parts/Stroke.svelte'
  import Wash from '../parts/Wash.svelte'
  import type { Part } from './parts'

  let { parts, won }: { parts: readonly Part[]; won: boolean } = $props()

  /** From back to front, which is not the order in which misses draw them. */
  const TIMBERS: { part: Part; outline: string; grain: string }[] = [
    {
      part: 'struts',
      outline: 'M97 268L134 200L134 224L110 268ZM184 268L146 200L146 224L171 268Z',
      grain: 'M111 254L123 232M170 254L158 232',
    },
    { part: 'brace', outline: 'M144 92L184 50L200 50L144 108Z', grain: 'M158 86L176 67' },
    {
      part: 'post',
      outline: 'M130 268L132 26L148 24L150 268Z',
      grain: `M138 70L137 122M143 108L143 140M137 178L138 226M144 204L144 250${oval(140, 158, 2.4, 6)}`,
    },
    {
      part: 'beam',
      outline: 'M116 38L270 36L268 44L271 53L117 55Z',
      grain: `M158 44L200 43M186 49L226 48M254 45L268 44${oval(140, 46, 1.4)}`,
    },
    {
      part: 'base',
      outline: 'M90 266L192 265L194 280L89 281Z',
      grain: `M114 272L150 271M140 276L168 276${oval(102, 273, 0.8)}${oval(180, 273, 0.8)}`,
    },
  ]
</script>

{#each TIMBERS as { part, outline, grain } (part)}
  {#if parts.includes(part)}
    <Enter by="drawing" {part}>
      {#if part === 'base'}
        <Wash d={oval(146, 281, 60, 5)} colour={paint.shadow} />
      {/if}
      <Shape d={outline} colour={paint.wood} width={2.2} />
      <Stroke d={grain} width={0.8} />
    </Enter>
  {/if}
{/each}

{#if won && parts.includes('beam')}
  {#each range(5) as flag (flag)}
    <Place x={160 + flag * 17} y={54}>
      <Enter by="popping" after={700 + flag * 120}>
        <Shape d="M-8 0L8 0L0 18Z" colour={festive(flag)} width={1.3} />
      </Enter>
    </Place>
  {/each}
{/if}

{#if parts.includes('rope')}
  <Enter by="drawing" part="rope">
    <Stroke d="M239 35L238 55M244 35L244 70M249 35L249 55" width={2.2} />
    <!-- A clothes peg, in place of a noose. -->
    <Shape d="M236 66L241 65L245 78L244 96L239 95L239 80Z" colour={paint.yellow} width={1.4} />
    <Shape d="M253 66L248 65L244 78L245 96L250 95L250 80Z" colour={paint.yellow} width={1.4} />
    <Shape d={oval(244.5, 79, 2.8)} colour={paint.stone} width={1.2} />
  </Enter>
{/if}
