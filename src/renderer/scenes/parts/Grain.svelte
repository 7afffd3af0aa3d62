<!-- @component Flecks of bare paper or slate, which give flat colour the tooth of paint or chalk. -->
<script lang="ts" module>
  import { range, scatter } from '../figures'

  const TILE = 60
  const flecks = range(700)
    .map((fleck) => {
      const length = scatter(fleck + 0.7) ** 3 * 1.2
      return `M${scatter(fleck) * TILE} ${scatter(fleck + 0.3) * TILE}l${length} ${-length * 0.7}`
    })
    .join('')
</script>

<script lang="ts">
  const id = $props.id()
</script>

<pattern {id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
  <path d={flecks} stroke-width="0.42" />
</pattern>
<rect width="480" height="320" rx="90" fill="url(#{id})" />

<style>
  path {
    stroke: rgb(from var(--paper) r g b / 0.27);
  }

  /* A layer of its own, so that it is not painted again whenever something moves under it. */
  rect {
    will-change: transform;
  }

  @media (forced-colors: active) {
    rect {
      display: none;
    }
  }
</style>
