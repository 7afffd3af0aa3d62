<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Plus from '@lucide/svelte/icons/plus'
  import Trash2 from '@lucide/svelte/icons/trash-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import type { LibraryView, ListLabel } from '../../../shared/lists'
  import { ask } from '../../bridge'
  import { run } from '../../commands'
  import Confirm from '../../components/Confirm.svelte'
  import IconButton from '../../components/IconButton.svelte'
  import { ui } from '../../ui.svelte'
  import Tile from './Tile.svelte'

  interface Props {
    library: LibraryView
    onplay: (id: string) => void
    onopen: (id: string) => void
    onchange: () => void
  }

  let { library, onplay, onopen, onchange }: Props = $props()

  const { lists: text, common } = $derived(ui.m)
  const lists = $derived(library.own.filter(({ deleted }) => !deleted))
  const deleted = $derived(library.own.filter(({ deleted }) => deleted))
  const unsaved = $derived(library.drafts.find(({ id }) => id === null))
  let erasing: ListLabel | null = $state.raw(null)

  function erase(isConfirmed: boolean): void {
    if (isConfirmed && erasing) void ask('lists:erase', erasing.id).then(onchange)
    erasing = null
  }
</script>

<div class="stack">
  <h3>{text.own}</h3>
  <button class="quiet small" onclick={() => run('openList')}><FolderOpen />{text.open}</button>
  <button class="quiet small" onclick={() => run('newList')}><Plus />{text.create}</button>
  {#if unsaved}
    <p class="small soft aside">
      <span class="cut">{text.unsavedList(unsaved.name)}</span>
      <button class="link" onclick={() => run('newList')}>{text.continue}</button>
    </p>
  {/if}
  {#if lists.length > 0}
    <ul aria-label={text.own}>
      {#each lists as { id, name, size } (id)}
        {const hasDraft = $derived(library.drafts.some((draft) => draft.id === id))}
        <Tile
          {name}
          note={common.words(size) + (hasDraft ? ` · ${text.unsaved}` : '')}
          isCurrent={id === ui.view.chosenList}
          onplay={() => onplay(id)}
          onopen={() => onopen(id)}
        />
      {/each}
    </ul>
  {:else}
    <p class="small soft">{text.noOwn}</p>
  {/if}
  {#if deleted.length > 0}
    <details class="small">
      <summary class="soft">{text.deletedLists(deleted.length)}</summary>
      {#each deleted as list (list.id)}
        <p class="aside">
          <bdi class="cut">{list.name}</bdi>
          <IconButton
            icon={Undo2}
            label={text.bringBack(list.name)}
            onclick={() => ask('lists:undelete', list.id).then(onchange)}
          />
          <IconButton icon={Trash2} label={text.erase(list.name)} onclick={() => (erasing = list)} />
        </p>
      {/each}
    </details>
  {/if}
</div>

{#if erasing}
  <Confirm title={text.erase(erasing.name)} text={text.eraseText} yes={text.eraseYes} onanswer={erase} />
{/if}

<style>
  .stack {
    gap: 0;
  }

  h3 {
    line-height: 2.25rem;
  }

  .quiet {
    justify-content: start;
    color: var(--accent);
  }

  ul {
    display: grid;
    gap: var(--space-2);
    margin-block: var(--space-2);
  }

  details {
    margin-top: var(--space-2);
  }

  .aside {
    display: flex;
    align-items: center;
  }

  .cut {
    flex: 1;
    text-align: left;
  }
</style>
