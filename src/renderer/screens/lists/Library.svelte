<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal'
  import { untrack } from 'svelte'
  import { builtInLanguage, type LibraryView, type ListDetails } from '../../../shared/lists'
  import { ask, send } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { listNameWithWarning } from '../../format'
  import { ui } from '../../ui.svelte'
  import ListTools from './ListTools.svelte'
  import OwnLists from './OwnLists.svelte'
  import ShareButton from './ShareButton.svelte'
  import Themes from './Themes.svelte'

  const text = $derived(ui.m.lists)

  let library: LibraryView | undefined = $state.raw()
  /** The list in use, and how many words its filter leaves. */
  let current: (ListDetails & { matching: number }) | undefined = $state.raw()
  /** The list whose filters and tools are open. */
  let opened: string | null = $state(null)
  /** The language of the themes. */
  let language = $state(builtInLanguage(ui.view.chosenList) ?? ui.view.language)

  const languages = $derived(library?.builtIn.flatMap(({ id }) => builtInLanguage(id) ?? []) ?? [])

  async function refresh(): Promise<void> {
    const id = ui.view.chosenList
    const [all, details] = await Promise.all([ask('lists:all'), ask('lists:details', id)])
    const found = details && {
      ...details,
      matching: await ask('lists:count', { id, filter: details.filter }),
    }
    if (id !== ui.view.chosenList) return
    // Someone who plays their own German words wants the German themes.
    if (!library && found && all.builtIn.some(({ id }) => builtInLanguage(id) === found.language))
      language = found.language
    library = all
    current = found ?? undefined
  }

  function play(id: string, categories?: string[]): void {
    send('lists:choose', { id, categories })
    ui.close()
  }

  function open(id: string): void {
    opened = id
  }

  const chosen = $derived(ui.view.chosenList)
  $effect(() => {
    if (chosen && opened === null) void untrack(refresh)
  })
</script>

{#if opened !== null}
  <ListTools id={opened} {languages} onclose={() => (opened = null)} />
{:else}
  <Sheet title={text.title} size="full">
    {#if library}
      <div class="panes">
        <div class="pane">
          <OwnLists {library} onplay={play} onopen={open} onchange={refresh} />
        </div>
        <div class="pane">
          <Themes bind:language {languages} {current} onplay={play} onopen={open} />
        </div>
      </div>
    {/if}
    {#snippet footer()}
      <p class="current small cut">
        {#if current}
          <span class="soft">{text.inUse}</span><br />
          <bdi>{[listNameWithWarning(current), ...current.filter.categories].join(' · ')}</bdi>
        {/if}
      </p>
      <button class="small" onclick={() => open(chosen)}><SlidersHorizontal />{text.tools}</button>
      {#if current}<ShareButton id={current.id} filter={current.filter} words={current.matching} />{/if}
    {/snippet}
  </Sheet>
{/if}

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / 13rem minmax(0, 1fr);
    gap: var(--space-4);
    height: 100%;
  }

  .pane {
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-y: auto;
  }

  .current {
    flex: 1 1 0;
    font-weight: 800;
    line-height: 1.2;
  }

  .current span {
    font-size: var(--text-xs);
    font-weight: 600;
  }

  @container window (width < 44rem) {
    .panes {
      display: flex;
      flex-direction: column;
      height: auto;
    }
  }
</style>
