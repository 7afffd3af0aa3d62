<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity'
  import { isOwnList, NAME_LENGTH, type EditProblem } from '../../../shared/lists'
  import type { Entry } from '../../../shared/reading'
  import { ask } from '../../bridge'
  import Confirm from '../../components/Confirm.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { listName } from '../../format'
  import { ui } from '../../ui.svelte'
  import EntryRows from './EntryRows.svelte'

  const id = ui.editing
  const formId = $props.id()
  const { common, lists, reading } = $derived(ui.m)
  const text = $derived(lists.editor)

  let name = $state(id ? '' : ui.m.lists.editor.defaultName)
  let language = $state('')
  let added = $state('')
  const changes = new SvelteMap<number, Entry | null>()
  let problem: EditProblem | null = $state.raw(null)
  let isSaving = $state(false)
  let isAsking = $state(false)

  async function load(listId: string): Promise<void> {
    const details = await ask('lists:details', listId)
    if (!details) return ui.open('library')
    name = isOwnList(listId) ? details.name : text.copyName(listName(details))
    language = details.language
  }

  async function save(): Promise<EditProblem | null> {
    if (id) {
      const edits = [...changes].map(([index, entry]) => ({ index, entry }))
      return ask('lists:edit', { id, name, language, added, changes: edits })
    }
    const refusal = await ask('lists:create', { name, text: added, language: language || null })
    return refusal && { refusal }
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    isSaving = true
    try {
      problem = await save()
    } finally {
      isSaving = false
    }
    // While its preview is open, a new list is not saved yet, so what was typed must stay.
    if (!problem && !ui.view.preview) ui.close()
  }

  function cancel(): void {
    if (added.trim() || changes.size > 0) isAsking = true
    else ui.close()
  }

  if (id) void load(id)
</script>

<Sheet title={id ? text.editTitle : lists.create} size="full" onclose={cancel}>
  <form id={formId} class="stack" {onsubmit}>
    <div class="pair">
      <label class="field">
        <span>{common.name}</span>
        <input dir="auto" maxlength={NAME_LENGTH} bind:value={name} />
      </label>
      <LanguageSelect
        value={language}
        automatic={id ? undefined : text.detect}
        onchange={(code) => (language = code)}
      />
    </div>
    {#if problem}
      <div class="error small" role="alert">
        {#if 'refusal' in problem}
          {reading.refusal(problem.refusal)}
        {:else}
          {text.mendFirst}
          <ul>
            {#each problem.skipped as skipped, index (index)}
              <li><bdi>{skipped.text}</bdi>: {reading.skipReasons[skipped.reason]}</li>
            {/each}
          </ul>
        {/if}
      </div>
    {/if}
    <label class={['field words', { alone: !id }]}>
      <span>{id ? text.addWords : text.words}</span>
      <textarea data-home dir="auto" rows="2" placeholder={id ? text.hint : text.example} bind:value={added}
      ></textarea>
    </label>
    {#if id}<EntryRows {id} {changes} />{:else}<p class="soft small">{text.hint}</p>{/if}
  </form>
  {#snippet footer()}
    <button onclick={cancel}>{common.cancel}</button>
    <button
      class="primary"
      form={formId}
      disabled={isSaving || !name.trim() || (id ? !language : !added.trim())}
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
    onanswer={(confirmed) => (confirmed ? ui.close() : (isAsking = false))}
  />
{/if}

<style>
  form {
    min-height: 100%;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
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

  li {
    overflow-wrap: anywhere;
  }
</style>
