<script lang="ts">
  import { ask } from '../bridge'
  import Sheet from '../components/Sheet.svelte'
  import { ui } from '../ui.svelte'

  const text = $derived(ui.m.help.about)
</script>

<Sheet title={ui.m.menu.commands.about}>
  {#await ask('app:about') then about}
    <div class="stack">
      <div class="lead">
        <img src="/icons/icon.svg" alt="" />
        <div>
          <h3>{text.version(about.version, about.electron)}</h3>
          <p>{text.summary}</p>
          <p>{text.credit}</p>
        </div>
      </div>
      <h3>{text.notices}</h3>
      {#each about.licences as licence (licence.title)}
        <details class="small" lang="en">
          <summary>{licence.title}</summary>
          <pre>{licence.text}</pre>
        </details>
      {/each}
    </div>
  {/await}
</Sheet>

<style>
  .lead {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    user-select: text;
  }

  img {
    width: 5rem;
  }

  pre {
    padding: var(--space-3);
    border-radius: var(--radius-s);
    background: var(--sunken);
    font: inherit;
    overflow-wrap: anywhere;
    user-select: text;
    white-space: pre-wrap;
  }
</style>
