<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { PAGE_SIZE, type DraftView, type Remark } from '../../../shared/lists'
  import type { Entry } from '../../../shared/reading'
  import Pager from '../../components/Pager.svelte'
  import { languageName } from '../../format'
  import { ui } from '../../ui.svelte'
  import Remarks from './Remarks.svelte'
  import Scroller from './Scroller.svelte'

  interface Props {
    text: string
    /** What the text gives. */
    typed: DraftView | undefined
    offset: number
  }

  let { text, typed, offset = $bindable() }: Props = $props()

  const { common, lists, reading } = $derived(ui.m)
  const names = $derived({ ...common, note: lists.note })
  const rows = $derived(
    typed?.rows.map((entry) => ({ ...entry, note: entry.note ?? entry.alternatives?.join(', ') })) ?? [],
  )
  const fields = $derived(
    (['word', 'note', 'clue', 'category'] as const).filter((field) => rows.some((row) => row[field])),
  )
  const remarks = $derived(typed?.remarks.filter(({ row }) => row === undefined) ?? [])
  const isOn = ({ word }: Entry, { text }: Remark): boolean =>
    word.toLowerCase() === text.trim().toLowerCase()
  const withoutRow = $derived(remarks.filter((remark) => !rows.some((row) => isOn(row, remark))))

  let lastRead = ''
  let box: HTMLElement | undefined = $state()

  // Keeps the line that is being typed at the end in view, as the text field does.
  $effect(() => {
    const lastPage = Math.max(0, Math.ceil((typed?.total ?? 0) / PAGE_SIZE) - 1) * PAGE_SIZE
    untrack(() => {
      const isTypingOn = lastRead !== '' && text !== lastRead && text.startsWith(lastRead)
      lastRead = text
      if (isTypingOn || offset > lastPage) offset = lastPage
      if (isTypingOn)
        void tick().then(() =>
          box?.querySelector('tbody tr:last-child')?.scrollIntoView({ block: 'nearest' }),
        )
    })
  })
</script>

<div class="field typed" data-testid="typed-entries">
  <span aria-live="polite">
    {typed?.language
      ? `${common.words(typed.total)} · ${languageName(typed.language)}`
      : lists.editor.entries}
  </span>
  <div class="box" bind:this={box}>
    <Scroller label={lists.editor.entries} page={offset}>
      {#if !typed}
        <p class="soft small">{lists.editor.noEntries}</p>
      {:else if typed.refusal}
        <p class="soft small">{reading.refusal(typed.refusal)}</p>
      {:else}
        {#if withoutRow.length > 0}<div class="left small"><Remarks remarks={withoutRow} /></div>{/if}
        <table>
          <thead>
            <tr>
              {#each fields as field (field)}<th>{names[field]}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as row, index (index)}
              {const own = $derived(remarks.filter((remark) => isOn(row, remark)))}
              <tr class={{ remarked: own.length > 0 }}>
                {#each fields as field (field)}<td class={field}><bdi>{row[field]}</bdi></td>{/each}
              </tr>
              {#if own.length > 0}
                <tr><td class="small" colspan={fields.length}><Remarks remarks={own} isBesideRow /></td></tr>
              {/if}
            {/each}
          </tbody>
        </table>
      {/if}
    </Scroller>
    <Pager bind:offset total={typed?.total ?? 0} />
  </div>
</div>

<style>
  .typed,
  .box {
    display: flex;
    flex-direction: column;
  }

  .box {
    flex: 1;
    border-radius: var(--radius-s);
    background: var(--sunken);
  }

  p,
  .left {
    padding: var(--space-2);
  }

  .word {
    min-width: 6rem;
    font-weight: 800;
  }

  .note {
    color: var(--ink-soft);
  }

  .remarked td {
    padding-bottom: 0;
    border-bottom: 0;
  }
</style>
