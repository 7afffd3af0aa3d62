<script lang="ts">
  import { STAGES } from '../../shared/attempts'
  import { ui } from '../ui.svelte'
  import StageSign from './StageSign.svelte'
</script>

<ul>
  {#each STAGES as stage (stage)}
    <li><StageSign {stage} /> {ui.m.results.stages[stage]}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.1em;
  }
</style>
