<!-- @component The map: a land for each leg, a stop for each word, and the traveller. -->
<script lang="ts">
  import { CASTLE, type JourneyView } from '../../../shared/journey'
  import { LANDS } from '../../../shared/scenes'
  import { pictureAddress } from '../../pictures'
  import { paint, pigment } from '../../scenes/palette'
  import { ui } from '../../ui.svelte'
  import { landOf } from './lands'

  const STEP = 21
  /** The room for a land's picture, before its first stop. */
  const GAP = 20

  let { way }: { way: JourneyView } = $props()

  const stops = $derived(
    way.stops.map((stop, place) => ({
      ...stop,
      x: 14 + place * STEP + (stop.leg + 1) * GAP,
      y: 34 + 2.5 * Math.sin(place * 1.4),
    })),
  )
  const lands = $derived(
    stops
      .filter(({ leg }, place) => leg !== stops[place - 1]?.leg)
      .map(({ leg, x }) => ({
        scene: landOf(leg, ui.view.settings.scene),
        from: x - GAP - 14,
      })),
  )
  const width = $derived((stops.at(-1)?.x ?? 0) + 56)
  const hasArrived = $derived(way.summary !== null && way.lives > 0)
  const here = $derived((!hasArrived && stops[way.place]) || { x: width - 34, y: 48 })
  const id = $props.id()
</script>

<svg viewBox="0 0 {width} 46" role="img" aria-label={ui.m.ways.teams.progress(way.place + 1, stops.length)}>
  <clipPath {id}><rect y="-20" {width} height="66" rx="12" /></clipPath>
  <g clip-path="url(#{id})">
    {#each lands as { from, scene }, leg (leg)}
      <path
        d="M{from - 12} 46C{from} 26 {from + 8} 19 {from + 34} 19S{from + 80} 25 {from + 170} 21V46Z"
        style:fill={pigment(LANDS[scene].day, LANDS[scene].night)}
      />
    {/each}
  </g>
  <path class="road" d="M22 38L{stops.map(({ x, y }) => `${x} ${y}`).join('L')}L{width - 22} 37" />
  {#each lands as { from, scene }, leg (leg)}
    <image href={pictureAddress(LANDS[scene].picture)} x={from + 4} y="5" width="24" height="24" />
  {/each}
  <image href={pictureAddress(CASTLE)} x={width - 37} y="5" width="34" height="34" />
  {#each stops as { x, y, outcome, isSteep }, place (place)}
    <g class={['stop', outcome]} transform="translate({x} {y})">
      {#if isSteep}<path d="M0 -8.5L8.5 6H-8.5Z" />{:else}<circle r={outcome ? 6.5 : 4} />{/if}
      {#if outcome}
        <path class="mark" d={outcome === 'won' ? 'M-3 1L-1 3L3 -2' : 'M-2.3 -2L2.3 2.6M2.3 -2L-2.3 2.6'} />
      {/if}
    </g>
  {/each}
  <g class="traveller" style:translate="{here.x}px {here.y - 18}px">
    <path d="M0 13L-6.5 6.5A9.3 9.3 0 0 1 -3 -9L0 -12L3 -9A9.3 9.3 0 0 1 6.5 6.5Z" style:fill={paint.red} />
    <circle r="6" style:fill={paint.skin} />
    <path d="M-2.3 -1.5v0.6M2.3 -1.5v0.6M-2 2.2Q0 3.8 2 2.2" fill="none" />
  </g>
</svg>

<style>
  svg {
    display: block;
    max-width: 100%;
    height: 100%;
    margin-inline: auto;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .road {
    fill: none;
    stroke: light-dark(#96623c, #e6d5b0);
    stroke-dasharray: 0.1 4;
    stroke-width: 1.8;
  }

  .stop {
    fill: var(--raised);
    stroke: light-dark(#96623c, #e6d5b0);
    stroke-width: 1.3;
  }

  .won {
    fill: var(--hit);
    stroke: var(--raised);
  }

  .lost {
    fill: var(--miss);
    stroke: var(--raised);
  }

  .mark {
    fill: none;
    stroke-width: 1.8;
  }

  .traveller {
    stroke: var(--picture-ink);
    stroke-width: 1.3;
    transition: translate var(--settle) var(--spring);
  }
</style>
