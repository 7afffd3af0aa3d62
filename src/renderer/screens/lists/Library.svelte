<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Plus from '@lucide/svelte/icons/plus'
  import {
    DICTIONARY_ID,
    type Filter,
    type LibraryView,
    type ListDetails,
    type ListLabel,
  } from '../../../shared/lists'
  import { ask, send } from '../../bridge'
  import { run } from '../../commands'
  import Sheet from '../../components/Sheet.svelte'
  import { listName } from '../../format'
  import { ui } from '../../ui.svelte'
  import Filters from './Filters.svelte'
  import ListActions from './ListActions.svelte'

  const { lists: text, common } = $derived(ui.m)

  let library: LibraryView | undefined = $state.raw()
  let selected = $state(ui.view.chosenList)
  /** Null for a list that cannot be opened. */
  let details: ListDetails | null | undefined = $state.raw()
  let filter: Filter | undefined = $state.raw()
  let matching: number | undefined = $state()

  const builtIn = $derived(
    (library?.builtIn ?? []).toSorted(
      (a, b) =>
        Number(a.id === DICTIONARY_ID) - Number(b.id === DICTIONARY_ID) ||
        listName(a).localeCompare(listName(b), ui.view.language),
    ),
  )
  const label = $derived([...(library?.own ?? []), ...builtIn].find(({ id }) => id === selected))

  async function select(id: string): Promise<void> {
    selected = id
    const found = await ask('lists:details', id)
    if (id !== selected) return
    details = found
    await changeFilter(found?.filter)
  }

  async function changeFilter(next: Filter | undefined): Promise<void> {
    filter = next
    const count = next ? await ask('lists:count', { id: selected, filter: next }) : 0
    if (filter === next) matching = count
  }

  async function refresh(id = selected): Promise<void> {
    library = await ask('lists:all')
    const isGone = library.own.some((list) => list.id === id && list.deleted)
    await select(isGone ? ui.view.chosenList : id)
  }

  async function undelete(id: string): Promise<void> {
    await ask('lists:undelete', id)
    await refresh(id)
  }

  function play(): void {
    if (!details || !filter || !matching) return
    send('lists:choose', { id: details.id, filter })
    ui.close()
  }

  /** Waits a frame, since the sheet may not be open yet. */
  function reveal(element: HTMLElement): void {
    requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }))
  }

  void refresh()
</script>

{#snippet item(list: ListLabel, note: string)}
  <label class="option" {@attach list.id === selected && reveal}>
    <input
      type="radio"
      name="list"
      checked={list.id === selected}
      onchange={() => select(list.id)}
      ondblclick={play}
      onkeydown={(event) => event.key === 'Enter' && play()}
    />
    <bdi class="cut">{listName(list)}</bdi>
    {#if note || list.id === ui.view.chosenList}
      <small>{[list.id === ui.view.chosenList && text.inUse, note].filter(Boolean).join(' · ')}</small>
    {/if}
  </label>
{/snippet}

<Sheet title={text.title} size="full">
  <div class="panes">
    <div class="shelf" role="group" aria-label={text.title}>
      <h3>{text.own}</h3>
      {#each library?.own ?? [] as list (list.id)}
        {#if list.deleted}
          <p class="small soft deleted">
            <span class="cut">{text.deleted(list.name)}</span>
            <button class="link" onclick={() => undelete(list.id)}>{common.undo}</button>
          </p>
        {:else}
          {@render item(list, common.words(list.size))}
        {/if}
      {:else}
        <p class="small soft">{text.noOwn}</p>
      {/each}
      <h3>{text.builtIn}</h3>
      {#each builtIn as list (list.id)}
        {@render item(list, list.id === DICTIONARY_ID ? text.unchecked : '')}
      {/each}
    </div>
    <div class="stack details">
      {#if label && details !== undefined}
        <ListActions {label} {details} onchange={() => refresh()} />
      {/if}
      {#if details && filter}
        {#key details.id}<Filters {details} {filter} onchange={changeFilter} />{/key}
      {:else if details === null}
        <p class="error">{text.lost}</p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <button onclick={() => run('openList')}><FolderOpen />{text.open}</button>
    <button onclick={() => run('newList')}><Plus />{text.create}</button>
    <span class={['count small', matching === 0 ? 'error' : 'soft']} aria-live="polite">
      {#if details && matching !== undefined}{matching ? text.matching(matching) : text.noneMatching}{/if}
    </span>
    <button class="primary" disabled={!matching} onclick={play}>{text.play}</button>
  {/snippet}
</Sheet>

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  .shelf,
  .details {
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-y: auto;
  }

  .shelf h3 {
    margin-bottom: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .shelf h3:not(:first-child) {
    margin-top: var(--space-3);
  }

  .option {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    min-height: 2rem;
    padding-block: 0.125rem;
  }

  .option:not(:hover, :has(:checked)) {
    border-color: transparent;
    background: none;
  }

  bdi {
    text-align: left;
  }

  small {
    font-size: 0.75rem;
    font-weight: 600;
  }

  .deleted {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  .count {
    flex: 1;
    text-align: right;
  }

  @container window (width < 44rem) {
    .panes {
      display: flex;
      flex-direction: column;
      height: auto;
    }
  }
</style>
