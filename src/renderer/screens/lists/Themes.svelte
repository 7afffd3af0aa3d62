<script lang="ts">
  import BookA from '@lucide/svelte/icons/book-a'
  import Shapes from '@lucide/svelte/icons/shapes'
  import Shuffle from '@lucide/svelte/icons/shuffle'
  import type { Component } from 'svelte'
  import { builtInId, DICTIONARY_ID, SCHOOL_LISTS, type ListDetails } from '../../../shared/lists'
  import { ask } from '../../bridge'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import { listName } from '../../format'
  import { ui } from '../../ui.svelte'
  import Tile from './Tile.svelte'

  interface Props {
    language: string
    /** Those with a built-in list. */
    languages: string[]
    current: ListDetails | undefined
    onplay: (id: string, categories?: string[]) => void
    onopen: (id: string) => void
  }

  let { language = $bindable(), languages, current, onplay, onopen }: Props = $props()

  const text = $derived(ui.m.lists)
  let details: ListDetails | null = $state.raw(null)

  $effect(() => {
    const id = builtInId(language)
    void ask('lists:details', id).then((found) => id === builtInId(language) && (details = found))
  })
</script>

{#snippet list(id: string, picture: string | Component, note?: string)}
  <Tile
    name={listName({ id, name: '' })}
    {note}
    {picture}
    isCurrent={id === current?.id}
    onplay={() => onplay(id)}
    onopen={() => onopen(id)}
  />
{/snippet}

<div class="head">
  <h3>{text.themes}</h3>
  <LanguageSelect value={language} codes={languages} onchange={(code) => (language = code)} />
</div>
{#if details}
  {const { id, categories, categoryPictures } = $derived(details)}
  {const chosen = $derived(id === current?.id ? current.filter.categories : null)}
  <ul aria-label={text.themes}>
    <Tile
      name={text.allThemes}
      picture={Shuffle}
      isCurrent={chosen?.length === 0}
      onplay={() => onplay(id, [])}
      onopen={() => onopen(id)}
    />
    {#each categories.toSorted(new Intl.Collator(details.language).compare) as name (name)}
      <Tile
        {name}
        picture={categoryPictures[name] ?? Shapes}
        isCurrent={chosen?.includes(name) ?? false}
        onplay={() => onplay(id, [name])}
      />
    {/each}
  </ul>
  {#if details.language === 'en'}
    <h3 class="more">{text.moreLists}</h3>
    <ul aria-label={text.moreLists}>
      {#each SCHOOL_LISTS as { id, picture } (id)}{@render list(id, picture)}{/each}
      {@render list(DICTIONARY_ID, BookA, text.unchecked)}
    </ul>
  {/if}
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
  }

  .head :global(.field) {
    display: grid;
    grid-template-columns: auto 9rem;
    gap: var(--space-2);
    align-items: center;
    font-size: var(--text-s);
  }

  .head :global(.field > span) {
    padding: 0;
  }

  .more {
    margin: var(--space-4) 0 var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
