<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity'
  import {
    freeName,
    isNameTaken,
    isOwnList,
    NAME_LENGTH,
    type DraftView,
    type EditProblem,
    type ListDraft,
    type RowChange,
  } from '../../../shared/lists'
  import { ask, send } from '../../bridge'
  import Confirm from '../../components/Confirm.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { listName } from '../../format'
  import { ui } from '../../ui.svelte'
  import EntryRows from './EntryRows.svelte'
  import Remarks from './Remarks.svelte'
  import TypedEntries from './TypedEntries.svelte'

  const PAUSE_MS = 120

  const id = ui.editing
  const formId = $props.id()
  const { common, lists, reading } = $derived(ui.m)
  const text = $derived(lists.editor)

  let name = $state('')
  let language = $state('')
  let added = $state('')
  const changes = new SvelteMap<number, RowChange>()
  let problem: EditProblem | null = $state.raw(null)
  let isSaving = $state(false)
  let isAsking = $state(false)

  /** The list's own name and language, known once it is loaded. */
  let saved: { name: string; language: string; size: number } | undefined = $state.raw()
  let otherNames: string[] = $state.raw([])
  const isTaken = $derived(name !== saved?.name && isNameTaken(name, otherNames))
  let isResumed = $state(false)

  const draft: ListDraft = $derived({
    id,
    name,
    language: language || null,
    added,
    changes: [...changes.values()],
  })
  const isRelabelled = $derived(id !== null && saved && (name !== saved.name || language !== saved.language))
  const isChanged = $derived(added.trim() !== '' || changes.size > 0 || isRelabelled)

  // The window can be closed at any moment, so the main process always has the latest.
  $effect(() => {
    if (!saved) return
    if (isChanged) send('lists:keep-draft', draft)
    else send('lists:drop-draft', id)
  })

  let offset = $state(0)
  let checked: DraftView | undefined = $state.raw()
  /** A long list takes a while to check, so checks wait their turn and the outdated ones are left out. */
  let turn: Promise<unknown> = Promise.resolve()

  $effect(() => {
    const query = isChanged && { draft, offset }
    let isLatest = true
    const check = async (): Promise<void> => {
      if (!isLatest) return
      checked = query ? await ask('lists:check-draft', query) : undefined
      const remarks = checked?.remarks.filter(({ blocks }) => blocks) ?? []
      if (problem && 'remarks' in problem) problem = remarks.length > 0 ? { remarks } : null
    }
    const timer = setTimeout(() => (turn = turn.then(check, check)), PAUSE_MS)
    return () => {
      isLatest = false
      clearTimeout(timer)
    }
  })

  async function load(): Promise<void> {
    const [{ own }, details, kept] = await Promise.all([
      ask('lists:all'),
      id ? ask('lists:details', id) : null,
      ask('lists:draft', id),
    ])
    if (id && !details) return ui.open('library')
    otherNames = own.filter((list) => !list.deleted && list.id !== id).map((list) => list.name)
    const first = details ? text.copyName(listName(details)) : text.defaultName
    saved = {
      name: details && isOwnList(details.id) ? details.name : freeName(first, otherNames),
      language: details?.language ?? '',
      size: details?.size ?? 0,
    }
    name ||= kept?.name ?? saved.name
    language ||= kept?.language ?? saved.language
    if (!kept) return
    isResumed = true
    added = kept.added + added
    for (const change of kept.changes) changes.set(change.index, change)
  }

  function save(): Promise<EditProblem | null> {
    return id
      ? ask('lists:edit', { ...draft, id })
      : ask('lists:create', { name, text: added, language: draft.language })
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isSaving = true
    problem = null
    try {
      problem = await save()
    } finally {
      isSaving = false
    }
    // A draft that is still there was not saved: its preview is open, or its reading was cancelled.
    if (!problem && !(await ask('lists:draft', id))) ui.close()
  }

  function discard(): void {
    send('lists:drop-draft', id)
    ui.close()
  }

  function cancel(): void {
    if (isChanged) isAsking = true
    else ui.close()
  }

  void load()
</script>

<Sheet title={id ? text.editTitle : lists.create} size="full" onclose={cancel}>
  <form id={formId} class="stack" {onsubmit}>
    <div class="pair">
      <label class="field">
        <span>{common.name}</span>
        <input dir="auto" maxlength={NAME_LENGTH} aria-invalid={isTaken} bind:value={name} />
      </label>
      <LanguageSelect
        value={language}
        automatic={id ? undefined : text.detect}
        onchange={(code) => (language = code)}
      />
    </div>
    {#if isTaken}<p class="error small" role="alert">{lists.nameTaken}</p>{/if}
    {#if problem}
      <div class="error small" role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
        {#if 'refusal' in problem}
          {reading.refusal(problem.refusal)}
        {:else}
          {text.mendFirst}
          <Remarks remarks={problem.remarks} />
        {/if}
      </div>
    {/if}
    <div class={['pair', id ? { adding: added.trim() } : 'alone']}>
      <label class="field words">
        <span>{id ? text.addWords : text.words}</span>
        <textarea data-home dir="auto" rows="2" placeholder={id ? text.hint : text.example} bind:value={added}
        ></textarea>
      </label>
      <TypedEntries text={added} typed={added.trim() ? checked : undefined} bind:offset />
    </div>
    {#if id && saved}
      <EntryRows {id} size={saved.size} {changes} {checked} />
    {:else if !id}<p class="soft small">{text.hint}</p>{/if}
  </form>
  {#snippet footer()}
    {#if isResumed}<span class="resumed soft small">{text.resumed}</span>{/if}
    <button onclick={cancel}>{common.cancel}</button>
    <button
      class="primary"
      form={formId}
      disabled={isSaving || isTaken || !name.trim() || (id ? !language : !added.trim())}
    >
      {id && isOwnList(id) ? common.save : text.saveAndPlay}
    </button>
  {/snippet}
</Sheet>

{#if isAsking}
  <Confirm
    title={text.discardTitle}
    text={text.discardText}
    yes={text.discard}
    onanswer={(confirmed) => (confirmed ? discard() : (isAsking = false))}
  />
{/if}

<style>
  form {
    min-height: 100%;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }

  .words {
    display: flex;
    flex-direction: column;
  }

  .alone,
  textarea {
    flex: 1 1 auto;
    resize: none;
  }

  .adding {
    min-height: 10rem;
  }

  .resumed {
    flex: 1;
  }
</style>
