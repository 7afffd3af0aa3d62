<script lang="ts">
  import Trash2 from '@lucide/svelte/icons/trash-2'
  import Undo2 from '@lucide/svelte/icons/undo-2'
  import { untrack } from 'svelte'
  import type { SvelteMap } from 'svelte/reactivity'
  import {
    isOwnList,
    type DraftView,
    type NumberedEntry,
    type Page,
    type RowChange,
  } from '../../../shared/lists'
  import type { Entry } from '../../../shared/reading'
  import { ask } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import IconButton from '../../components/IconButton.svelte'
  import Pager from '../../components/Pager.svelte'
  import { pairOf } from '../../format'
  import { ui } from '../../ui.svelte'
  import Remarks from './Remarks.svelte'

  const FIELDS = ['word', 'clue', 'category', 'note', 'alternatives'] as const

  type Field = (typeof FIELDS)[number]

  interface Props {
    id: string
    size: number
    /** The edited rows, by index. */
    changes: SvelteMap<number, RowChange>
    checked: DraftView | undefined
  }

  let { id, size, changes, checked }: Props = $props()

  const remarksId = $props.id()
  const names = $derived({ ...ui.m.common, note: ui.m.lists.note, alternatives: ui.m.lists.alternatives })
  const text = $derived(ui.m.lists.editor)
  let search = $state('')
  let offset = $state(0)
  let page: Page<NumberedEntry> | undefined = $state.raw()
  /** Rows that were edited, and have since left the list. */
  const strays = untrack(() =>
    [...changes.values()].flatMap(({ index, was }) => (was && index >= size ? { ...was, index } : [])),
  )

  /** What was typed in a row comes back with it. */
  const beforeRemoval: Record<number, RowChange | undefined> = {}

  function textOf(entry: Entry, field: Field): string {
    return (field === 'alternatives' ? entry.alternatives?.join('/') : entry[field]) ?? ''
  }

  function withText(entry: Entry, field: Field, typed: string): Entry {
    return { ...entry, [field]: field === 'alternatives' ? typed.split('/') : typed }
  }

  function remove(index: number, was: Entry): void {
    beforeRemoval[index] = changes.get(index)
    changes.set(index, { index, entry: null, was })
  }

  function keep(index: number): void {
    const typed = beforeRemoval[index]
    if (typed) changes.set(index, typed)
    else changes.delete(index)
  }

  $effect(() => {
    let isLatest = true
    void ask('lists:entries', { id, search, offset }).then((found) => isLatest && (page = found))
    return () => (isLatest = false)
  })
</script>

<div class="tools">
  <input
    type="search"
    aria-label={text.search}
    placeholder={text.search}
    maxlength="100"
    bind:value={search}
    oninput={() => (offset = 0)}
    onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
  />
  <Pager bind:offset total={page?.total ?? 0} />
</div>
{#if page?.total === 0}
  <p class="soft">{text.noMatch}</p>
{:else if page}
  <table>
    <thead>
      <tr>
        {#each FIELDS as field (field)}<th class={field}>{names[field]}</th>{/each}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each [...strays, ...page.rows] as { index, ...stored } (index)}
        {const entry = $derived(changes.get(index)?.entry ?? stored)}
        {const isRemoved = $derived(changes.get(index)?.entry === null)}
        {const own = $derived(checked?.remarks.filter(({ row }) => row === index) ?? [])}
        {const mend = $derived(checked?.mends.find(({ row }) => row === index))}
        {const change = (entry: Entry | null, isSameWord = changes.get(index)?.isSameWord): unknown =>
          changes.set(index, { index, entry, was: stored, isSameWord })}
        <tr>
          {#each FIELDS as field (field)}
            <td>
              <input
                dir="auto"
                aria-label={text.field(names[field], index + 1)}
                aria-describedby={own.length > 0 ? `${remarksId}-${index}` : undefined}
                disabled={isRemoved}
                value={textOf(entry, field)}
                oninput={(event) => change(withText(entry, field, event.currentTarget.value))}
              />
            </td>
          {/each}
          <td>
            <IconButton
              icon={isRemoved ? Undo2 : Trash2}
              label={(isRemoved ? text.keep : text.remove)(stored.word)}
              onclick={() => (isRemoved ? keep(index) : remove(index, stored))}
            />
          </td>
        </tr>
        {#if own.length > 0}
          <tr>
            <td id="{remarksId}-{index}" class="small" colspan={FIELDS.length + 1}>
              <Remarks remarks={own} isBesideRow />
            </td>
          </tr>
        {:else if mend && isOwnList(id)}
          <tr>
            <td class="small" colspan={FIELDS.length + 1}>
              <Check
                label={isRemoved ? pairOf(mend.to, text.sameWord(mend.from)) : text.sameWord(mend.from)}
                checked={mend.isSameWord}
                onchange={(isSameWord) => change(isRemoved ? null : entry, isSameWord)}
              />
            </td>
          </tr>
        {/if}
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .tools {
    display: flex;
    gap: var(--space-3);
  }

  th,
  td {
    padding: 0.125rem var(--space-1) 0.125rem 0;
    border: 0;
  }

  .word {
    width: 22%;
  }

  .clue {
    width: 28%;
  }

  input:disabled {
    opacity: 0.5;
    text-decoration: line-through;
  }
</style>
