<script lang="ts">
  import { number } from '../../format'
  import { ui } from '../../ui.svelte'
  import Chart from './Chart.svelte'

  const FEWEST_BARS = 6
  const FLOOR = 92
  const TALLEST = 76

  let { wins }: { wins: number[] } = $props()

  const text = $derived(ui.m.stats)
  const bars = $derived(
    Array.from({ length: Math.max(FEWEST_BARS, wins.length) }, (_, misses) => wins[misses] ?? 0),
  )
  const most = $derived(Math.max(1, ...bars))
  const step = $derived(320 / bars.length)
</script>

<Chart
  title={text.missesPerWin}
  note={wins.length === 0 ? text.noWins : undefined}
  heads={[text.misses, text.won]}
  rows={bars.map((count, misses) => [number(misses), number(count)])}
>
  {#each bars as count, misses (misses)}
    {const height = $derived(Math.max(2, (TALLEST * count) / most))}
    {const middle = $derived((misses + 0.5) * step)}
    <rect x={middle - step * 0.36} y={FLOOR - height} width={step * 0.72} {height} rx="4" class={{ count }} />
    {#if count}<text x={middle} y={FLOOR - height - 4}>{number(count)}</text>{/if}
    <text x={middle} y="107">{misses}</text>
  {/each}
</Chart>

<style>
  rect {
    fill: var(--line);
  }

  .count {
    fill: var(--accent);
  }

  text {
    text-anchor: middle;
  }
</style>
