<!-- @component Flecks of bare paper or slate, which give flat colour the tooth of paint or chalk. -->
<script lang="ts">
  import { range, scatter } from '../figures'

  const TILE = 72
  const id = $props.id()
  const flecks = range(420)
    .map((fleck) => {
      const length = scatter(fleck + 0.7) ** 3 * 2
      return `M${scatter(fleck) * TILE} ${scatter(fleck + 0.3) * TILE}l${length} ${-length * 0.7}`
    })
    .join('')
</script>

<pattern {id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
  <path d={flecks} stroke-width="0.55" />
</pattern>
<rect width="480" height="320" rx="90" fill="url(#{id})" />

<style>
  path {
    stroke: light-dark(rgb(from var(--paper) r g b / 0.35), rgb(from var(--paper) r g b / 0.4));
  }

  @media (forced-colors: active) {
    rect {
      display: none;
    }
  }
</style>
