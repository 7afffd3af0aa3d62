<script lang="ts">
  import type { Page, PreviewView } from '../../../shared/lists'
  import type { Entry, Skipped } from '../../../shared/reading'
  import { ask, send } from '../../bridge'
  import Choice from '../../components/Choice.svelte'
  import Pager from '../../components/Pager.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { ui } from '../../ui.svelte'
  import ReadingOptions from './ReadingOptions.svelte'

  type Tab = 'entries' | 'skipped'

  const { common, lists, reading } = $derived(ui.m)
  const text = $derived(lists.preview)
  const preview: PreviewView | null = $derived(ui.view.preview)
  const serial = $derived(preview?.serial)

  let chosenTab: Tab = $state('entries')
  const tab = $derived(preview?.skippedCount ? chosenTab : 'entries')
  let offset = $state(0)
  let entries: Page<Entry> = $state.raw({ rows: [], total: 0 })
  let skipped: Page<Skipped> = $state.raw({ rows: [], total: 0 })
  const fields = $derived(
    (['word', 'clue', 'category'] as const).filter((field) => entries.rows.some((row) => row[field])),
  )

  // Each reading and each tab starts on its first page.
  $effect.pre(() => {
    if (serial !== undefined && tab) offset = 0
  })

  $effect(() => {
    if (serial === undefined) return
    if (tab === 'entries') void ask('preview:entries', offset).then((page) => (entries = page))
    else void ask('preview:skipped', offset).then((page) => (skipped = page))
  })

  const close = (): void => send('preview:close')

  function accept(): void {
    send('preview:accept')
    ui.close()
  }
</script>

{#if preview}
  <Sheet title={text.title(preview.fileName)} size="full" onclose={close}>
    <div class="stack">
      {#if preview.refusal}
        <p class="error" role="alert">{reading.refusal(preview.refusal)}</p>
      {:else if preview.doubts.length > 0}
        <p class="doubt small" role="status">
          {preview.doubts.map((doubt) => reading.doubts[doubt]).join(' ')}
        </p>
      {/if}
      <ReadingOptions {preview} />
      {#if !preview.refusal}
        <div class="tabs row">
          <Choice
            label={text.show}
            values={preview.skippedCount ? ['entries', 'skipped'] : ['entries']}
            labels={{ entries: common.words(preview.size), skipped: text.skipped(preview.skippedCount) }}
            value={tab}
            onchange={(value) => (chosenTab = value)}
          />
          <Pager bind:offset total={tab === 'entries' ? preview.size : preview.skippedCount} />
        </div>
        <table>
          {#if tab === 'entries'}
            <thead>
              <tr>
                {#each fields as field (field)}<th>{common[field]}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each entries.rows as entry, index (index)}
                <tr>
                  {#each fields as field (field)}<td class={field}><bdi>{entry[field]}</bdi></td>{/each}
                </tr>
              {/each}
            </tbody>
          {:else}
            <thead><tr><th>{text.line}</th><th>{text.text}</th><th>{text.reason}</th></tr></thead>
            <tbody>
              {#each skipped.rows as row, index (index)}
                <tr>
                  <td class="line">{row.line}{row.sheet ? ` (${row.sheet})` : ''}</td>
                  <td><bdi>{row.text}</bdi></td>
                  <td>{reading.skipReasons[row.reason]}</td>
                </tr>
              {/each}
            </tbody>
          {/if}
        </table>
      {/if}
    </div>
    {#snippet footer()}
      <span class="merged soft small">{preview.merged > 0 ? text.merged(preview.merged) : ''}</span>
      <button onclick={close}>{common.cancel}</button>
      <button class="primary" data-home disabled={preview.refusal !== null} onclick={accept}>
        {text.accept}
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .doubt {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--accent-wash);
  }

  .tabs {
    align-items: end;
    justify-content: space-between;
  }

  table {
    user-select: text;
  }

  .word {
    min-width: 8rem;
    font-weight: 800;
  }

  .line {
    overflow-wrap: normal;
  }

  .merged {
    flex: 1;
  }
</style>
