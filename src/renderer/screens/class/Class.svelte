<!-- @component The teacher's sheet. With no class yet, it opens on making one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Component } from 'svelte'
  import type { SchoolClass } from '../../../shared/classes'
  import Sheet from '../../components/Sheet.svelte'
  import { roster } from '../../roster.svelte'
  import { ui } from '../../ui.svelte'
  import TakeInButton from '../homework/TakeInButton.svelte'
  import WhoNeedsHelp from '../stats/WhoNeedsHelp.svelte'
  import PasteNames from '../stats/PasteNames.svelte'
  import Pupils from './Pupils.svelte'
  import Removed from '../stats/Removed.svelte'

  interface Tab {
    label: () => string
    Page: Component<{ schoolClass: SchoolClass }>
  }

  const TABS: Tab[] = [
    { label: () => text.pupils, Page: Pupils },
    { label: () => ui.m.results.title, Page: WhoNeedsHelp },
  ]

  roster.follow()

  const text = $derived(ui.m.classes)
  const classes = $derived(roster.view?.classes ?? [])
  let tab = $state(0)
  let isAdding = $state(!ui.view.hasClass)
</script>

{#if roster.view}
  <Sheet title={roster.shown?.name ?? ui.m.menu.commands.class} size="window">
    <div class="page stack" tabindex="-1" data-home>
      {#if roster.shown}
        {const { Page } = $derived(TABS[tab] as Tab)}
        <div class="row small">
          {#each TABS as { label }, index (index)}
            <button class="tab" aria-pressed={index === tab} onclick={() => (tab = index)}>{label()}</button>
          {/each}
          {#if classes.length > 1}
            <select
              aria-label={ui.m.menu.commands.class}
              bind:value={() => roster.shown?.id ?? null, (id) => (roster.picked = id)}
            >
              {#each classes as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          {/if}
        </div>
        {#key roster.shown.id}<Page schoolClass={roster.shown} />{/key}
      {:else}
        <p class="soft">{text.noneYet}</p>
        <Removed />
      {/if}
    </div>
    {#snippet footer()}
      <button class="quiet new" onclick={() => (isAdding = true)}><Plus />{text.newClass}</button>
      <TakeInButton />
    {/snippet}
  </Sheet>
  {#if isAdding}<PasteNames onclose={() => (isAdding = false)} />{/if}
{/if}

<style>
  .page {
    gap: var(--space-2);
    height: 100%;
  }

  .tab {
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
  }

  .tab[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }

  .row select {
    width: auto;
    max-width: 14rem;
    margin-left: auto;
  }

  .new {
    margin-right: auto;
  }
</style>
