<!-- @component How some pupils stand with a list: a table, or for one pupil their own page. -->
<script lang="ts">
  import ListPlus from '@lucide/svelte/icons/list-plus'
  import Printer from '@lucide/svelte/icons/printer'
  import type { ClassQuery, ClassTable as Results, PupilResults } from '../../../shared/class-table'
  import type { SchoolClass } from '../../../shared/classes'
  import { DICTIONARY_ID, NAME_LENGTH, type ListDetails, type ListLabel } from '../../../shared/lists'
  import { ask, send } from '../../bridge'
  import Select from '../../components/Select.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { languageName, listName, playerName } from '../../format'
  import Print from '../../paper/Print.svelte'
  import { ui } from '../../ui.svelte'
  import Attempts from './Attempts.svelte'
  import ClassTable from './ClassTable.svelte'
  import Misspellings from './Misspellings.svelte'
  import PupilWords from './PupilWords.svelte'

  interface Props {
    /** It has no name for players who are in no class. */
    schoolClass: Pick<SchoolClass, 'name' | 'assigned' | 'groups'> & {
      pupils: { id: string; group?: string | null }[]
    }
  }

  let { schoolClass }: Props = $props()

  const text = $derived(ui.m.results)
  let lists: ListLabel[] = $state.raw([ui.view.list])
  let groupId: string | null = $state(null)
  const group = $derived(schoolClass.groups.find(({ id }) => id === groupId))
  const assigned = $derived((group ?? schoolClass).assigned)
  /** Until the teacher picks others, the words are those that the class or group was set. */
  let picked: { list: string; category: string | null; reversed: boolean } | undefined = $state.raw()
  const list = $derived(picked?.list ?? assigned?.list.id ?? ui.view.chosenList)
  const setCategories = $derived(assigned?.list.id === list ? assigned.categories : [])
  /** Null is what was set, and an empty text is all. */
  const category = $derived(picked?.category ?? (setCategories.length > 0 ? null : ''))
  const reversed = $derived(picked?.reversed ?? false)
  /** As text, so that a new view with the same choices asks nothing again. */
  const queryText = $derived(
    JSON.stringify({
      list,
      categories: category === null ? setCategories : category ? [category] : [],
      reversed,
      players: schoolClass.pupils.filter((pupil) => !group || pupil.group === group.id).map(({ id }) => id),
    } satisfies ClassQuery),
  )
  const query = $derived(JSON.parse(queryText) as ClassQuery)

  let details: ListDetails | null = $state.raw(null)
  /** What is shown, with the query that it answers. */
  let loaded: { query: ClassQuery; table: Results | null } | undefined = $state.raw()
  const table = $derived(loaded?.table)
  const isAlone = $derived(table?.pupils.length === 1)
  let pupil: { column: number; name: string; results: PupilResults } | null = $state.raw(null)
  let isPupilOpen = $state(false)
  let word: string | null = $state(null)
  let row: Results['rows'][number] | null = $state.raw(null)
  let made: ListLabel | null = $state.raw(null)
  let isPrinting = $state(false)

  const isCurrent = $derived(loaded?.query === query && !!table?.rows.length && table.pupils.length > 0)
  const hardWords = $derived(table?.rows.filter(({ isHard }) => isHard).map((each) => each.word) ?? [])
  const scopeName = $derived(table ? [listName(table.list), ...query.categories].join(' · ') : '')

  async function findLists(): Promise<void> {
    const { own, builtIn } = await ask('lists:all')
    lists = [
      ...own.filter(({ deleted }) => !deleted),
      ...builtIn
        .filter(({ id }) => id !== DICTIONARY_ID || id === list)
        .sort((a, b) => listName(a).localeCompare(listName(b), ui.view.language)),
    ]
  }

  async function pupilOf(from: Results, column: number, asked: ClassQuery): Promise<typeof pupil> {
    const player = from.pupils[column]
    const results = player && (await ask('stats:pupil', { ...asked, player: player.id }))
    return results ? { column, name: playerName(player), results } : null
  }

  async function load(asked: ClassQuery): Promise<void> {
    const [answer, about] = await Promise.all([ask('stats:class', asked), ask('lists:details', asked.list)])
    const only = answer?.pupils.length === 1 ? await pupilOf(answer, 0, asked) : null
    if (asked !== query) return
    ;[loaded, details, pupil] = [{ query: asked, table: answer }, about, only]
    ;[made, word, row, isPupilOpen] = [null, null, null, false]
  }

  async function open(chosen: { row?: Results['rows'][number]; column?: number }): Promise<void> {
    const from = loaded
    if (chosen.column === undefined || !from?.table) return void (row = chosen.row ?? null)
    const found = await pupilOf(from.table, chosen.column, from.query)
    if (from === loaded) [pupil, word, isPupilOpen] = [found, chosen.row?.word ?? null, !chosen.row]
  }

  async function makeList(source: ListLabel): Promise<void> {
    const name = text.hardListName(listName(source)).slice(0, NAME_LENGTH)
    made = await ask('lists:from-words', { id: source.id, name, words: hardWords, reversed })
    await findLists()
  }

  void findLists()
  // Results from home can arrive while this is shown.
  const recorded = $derived(ui.view.attemptsRecorded)
  $effect(() => {
    if (recorded >= 0) void load(query)
  })
</script>

{#snippet pupilPage()}
  {#if table && pupil}
    <PupilWords {table} column={pupil.column} results={pupil.results} onopen={(chosen) => (word = chosen)} />
  {/if}
{/snippet}

<div class="results stack" aria-busy={loaded?.query !== query}>
  <div class="choices small">
    {#if schoolClass.groups.length > 0}
      <Select
        label={text.group}
        options={[
          { value: null, label: text.wholeClass },
          ...schoolClass.groups.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={group?.id ?? null}
        onchange={(id) => ([groupId, picked] = [id, undefined])}
      />
    {/if}
    <Select
      label={text.list}
      options={lists.map((each) => ({ value: each.id, label: listName(each) }))}
      value={list}
      onchange={(id) => (picked = { list: id, category: null, reversed: false })}
    />
    {#if details?.categories.length}
      <Select
        label={ui.m.common.category}
        options={[
          ...(setCategories.length > 0 ? [{ value: null, label: text.assignedWords }] : []),
          { value: '', label: text.allWords },
          ...details.categories.map((value) => ({ value, label: value })),
        ]}
        value={category}
        onchange={(value) => (picked = { list, category: value, reversed })}
      />
    {/if}
    {#if details?.reverseLanguage && details.reverseLanguage !== details.language}
      {const languages = $derived(
        [details.reverseLanguage, details.language].map((code) => languageName(code)),
      )}
      <Select
        label={text.direction}
        options={[
          { value: false, label: languages.join(' → ') },
          { value: true, label: [...languages].reverse().join(' → ') },
        ]}
        value={reversed}
        onchange={(value) => (picked = { list, category, reversed: value })}
      />
    {/if}
  </div>
  <div class={['shown stack', { isAlone }]}>
    {#if table === undefined}
      <p class="soft" role="status">{ui.m.common.working}</p>
    {:else if table === null}
      <p class="error" role="alert">{ui.m.lists.lost}</p>
    {:else if table.pupils.length === 0}
      <p class="soft" role="status">{text.noPupils}</p>
    {:else}
      {#if table.rows.every(({ stages }) => stages.every((stage) => stage === 'unmet'))}
        <p class="soft small" role="status">{text.empty}</p>
      {/if}
      {#if isAlone}
        {#if schoolClass.name || schoolClass.pupils.length > 1}<h2><bdi>{pupil?.name}</bdi></h2>{/if}
        {@render pupilPage()}
      {:else if table.rows.length > 0}
        {#key table}<ClassTable {table} onopen={open} />{/key}
      {/if}
    {/if}
  </div>
  <div class="row small">
    <p class="soft" role="status">
      {made ? text.made(made.name) : isCurrent && !isAlone ? text.hardWords(hardWords.length) : ''}
    </p>
    <button
      disabled={!isCurrent || hardWords.length === 0 || made !== null}
      onclick={() => table && makeList(table.list)}
    >
      <ListPlus />{text.makeList}
    </button>
    <button disabled={!isCurrent} onclick={() => send('stats:export-class', query)}>{text.export}</button>
    <button disabled={!isCurrent || (isAlone && hardWords.length === 0)} onclick={() => (isPrinting = true)}>
      <Printer />{ui.m.paper.print}
    </button>
  </div>
</div>

{#if pupil && isPupilOpen}
  <Sheet title={pupil.name} size="full" onclose={() => (isPupilOpen = false)}>
    <div tabindex="-1" data-home>{@render pupilPage()}</div>
  </Sheet>
{/if}
{#if pupil && word !== null}
  <Attempts
    name={pupil.name}
    word={pupil.results.words.find((each) => each.word === word) ?? { word, stage: 'unmet', attempts: [] }}
    onclose={() => (word = null)}
  />
{/if}
{#if row}<Misspellings {row} onclose={() => (row = null)} />{/if}
{#if table && isPrinting}
  <Print
    title={scopeName}
    source={{ table, name: [schoolClass.name, group?.name].filter(Boolean).join(' · ') }}
    onclose={() => (isPrinting = false)}
  />
{/if}

<style>
  .results {
    flex: 1;
    gap: var(--space-2);
    height: 100%;
    min-height: 0;
  }

  .choices {
    display: grid;
    grid-auto-columns: minmax(0, 14rem);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  /* Each menu's choice says what it is, and the table needs the room. */
  .choices :global(.field > span) {
    position: absolute;
    clip-path: inset(50%);
  }

  .results :global(select),
  .row button {
    min-height: 1.875rem;
  }

  .shown {
    flex: 1;
    gap: var(--space-1);
    min-height: 0;
  }

  .isAlone {
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    overflow: auto;
  }

  [aria-busy='true'] .shown {
    opacity: 0.5;
  }

  .row p {
    flex: 1 1 6rem;
  }
</style>
