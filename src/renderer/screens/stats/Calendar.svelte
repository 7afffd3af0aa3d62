<script lang="ts">
  import type { Summary } from '../../../shared/stats'
  import { date, number } from '../../format'
  import { ui } from '../../ui.svelte'
  import Chart from './Chart.svelte'

  const STEP = 12.3

  let { days, total }: { days: Summary['calendar']; total: number } = $props()

  const text = $derived(ui.m.stats)
  const most = $derived(Math.max(1, ...days.map((day) => day.rounds)))
</script>

<Chart
  title={text.calendar}
  note={text.daysPlayed(total)}
  heads={[text.date, text.played]}
  rows={days.filter((day) => day.rounds > 0).map((day) => [date(day.date), number(day.rounds)])}
>
  {#each days as day, index (day.date)}
    {const x = $derived(Math.floor(index / 7) * STEP)}
    {const y = $derived((index % 7) * STEP + 4)}
    <rect {x} {y} width="10.3" height="10.3" rx="3" />
    {#if day.rounds > 0}
      <rect
        class="played"
        {x}
        {y}
        width="10.3"
        height="10.3"
        rx="3"
        opacity={0.55 + (0.45 * day.rounds) / most}
      />
    {/if}
    {#if day.date.endsWith('-01') && x < 295}<text {x} y="104">
        {date(day.date, { month: 'short' })}
      </text>{/if}
  {/each}
</Chart>

<style>
  rect {
    fill: var(--sunken);
  }

  .played {
    fill: var(--accent);
  }
</style>
