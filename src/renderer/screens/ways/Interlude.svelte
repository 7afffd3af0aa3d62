<script lang="ts">
  import { ui } from '../../ui.svelte'
  import DailyDone from './DailyDone.svelte'
  import LengthForm from './LengthForm.svelte'
  import SecretForm from './SecretForm.svelte'
  import TeamSummary from './TeamSummary.svelte'

  const { way } = $derived(ui.view)
</script>

<div class="interlude">
  <div class="card stack">
    {#if way.mode === 'duel'}
      <SecretForm {way} />
    {:else if way.mode === 'teams'}
      <TeamSummary {way} />
    {:else if way.mode === 'daily'}
      <DailyDone {way} />
    {:else if way.mode === 'computer'}
      <LengthForm {way} />
    {/if}
  </div>
</div>

<style>
  .interlude {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, auto);
    place-content: center;
  }

  .card {
    gap: var(--space-4);
    min-width: min(30rem, 90vw);
    max-width: 46rem;
    padding: var(--space-5) var(--space-6);
    border: var(--border) solid var(--line);
    border-radius: var(--radius-l);
  }

  .card :global(h2) {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }

  .card :global(.row) {
    justify-content: center;
  }
</style>
