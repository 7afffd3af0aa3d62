<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
  import { untrack } from 'svelte'
  import { PAGE_SIZE, type Page, type PreviewView } from '../../../shared/lists'
  import type { Doubt, Place, ShownRow, Skipped } from '../../../shared/reading'
  import { ask, send } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Pager from '../../components/Pager.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { languageName } from '../../format'
  import { ui } from '../../ui.svelte'
  import { assign, correct, shownLayout } from './corrections'
  import EncodingSelect from './EncodingSelect.svelte'
  import FilePart from './FilePart.svelte'
  import ReadingOptions from './ReadingOptions.svelte'
  import Scroller from './Scroller.svelte'

  const { common, lists, reading } = $derived(ui.m)
  const text = $derived(lists.preview)
  const preview: PreviewView | null = $derived(ui.view.preview)
  const serial = $derived(preview?.serial)
  const fileName = $derived(preview?.fileName)

  let isListingUnused = $state(false)
  let unusedOffset = $state(0)
  let find = $state('')
  let sought: string | undefined = $state()
  let unused: Page<Skipped> = $state.raw({ rows: [], total: 0 })
  /** A question stays in view once the user has answered it, although it is then no longer in doubt. */
  let questions: Doubt[] = $state.raw([])
  /** Added words start in the language of their list, and another choice holds for all of it. */
  let listLanguage: string | undefined = $state()

  const warnings = $derived([
    ...(preview?.isAddition && preview.language !== listLanguage
      ? [ui.m.updates.language(languageName(preview.language))]
      : []),
    ...(preview?.hasMoved ? [text.moved] : []),
    ...(preview?.doubts.flatMap((doubt) =>
      doubt === 'layout' || questions.includes(doubt) ? [] : reading.doubts[doubt],
    ) ?? []),
  ])
  /** A document's tables and paragraphs take turns, so a part can have several runs of rows. */
  const runs = $derived(
    (preview?.page.rows ?? []).reduce<ShownRow[][]>((found, row) => {
      if (found.at(-1)?.[0]?.part === row.part) found.at(-1)?.push(row)
      else found.push([row])
      return found
    }, []),
  )

  $effect.pre(() => {
    if (fileName === undefined) return
    ;[questions, isListingUnused, find] = [[], false, '']
    listLanguage = untrack(() => preview?.language)
  })

  $effect.pre(() => {
    const isQuestion = (doubt: Doubt): boolean =>
      doubt === 'language' || (doubt === 'encoding' && !!preview?.layout.encodingApplies)
    const added = preview?.doubts.filter((doubt) => isQuestion(doubt) && !questions.includes(doubt)) ?? []
    if (added.length > 0) questions = [...questions, ...added]
  })

  $effect(() => {
    if (serial !== undefined && isListingUnused)
      void ask('preview:unused', unusedOffset).then((page) => (unused = page))
  })

  async function turn(place: Place): Promise<void> {
    await ask('preview:turn', place)
    ;[isListingUnused, sought] = [false, place.find]
  }

  const close = (): void => send('preview:close')

  function accept(): void {
    send('preview:accept')
    if (!preview?.isAddition) ui.close()
  }
</script>

{#if preview}
  {const shown = $derived(shownLayout(preview))}
  {const { counts, options, page } = $derived(preview)}
  {const main = $derived(preview.parts.find(({ isMain }) => isMain))}
  <Sheet title={text.title(preview.fileName)} size={page.total > PAGE_SIZE ? 'full' : 'wide'} onclose={close}>
    <div class="stack page">
      <div class="summary row">
        {#if preview.refusal}
          <p class="error" role="alert">{reading.refusal(preview.refusal)}</p>
        {:else}
          <p role="status">
            {preview.isGlance ? text.glance : ''}
            <strong>{text.summary(counts, languageName(preview.language))}</strong>
            {#if preview.merged > 0}<span class="soft small">{text.merged(preview.merged)}</span>{/if}
          </p>
          {#if counts.lines + counts.rests > 0 || preview.isGlance || isListingUnused}
            <button
              class="link small"
              onclick={() => ([isListingUnused, unusedOffset] = [!isListingUnused, 0])}
            >
              {isListingUnused ? text.showFile : preview.isGlance ? text.allUnused : text.unused(counts)}
            </button>
          {/if}
        {/if}
      </div>
      {#if warnings.length > 0}<p class="doubt small">{warnings.join(' ')}</p>{/if}
      {#if questions.includes('encoding')}
        <div class="doubt small">
          <p>{reading.doubts.encoding}</p>
          <EncodingSelect {preview} label={text.letters} />
        </div>
      {/if}
      {#if questions.includes('language')}
        <div class="doubt small">
          <p>{reading.doubts.language}</p>
          <LanguageSelect value={shown.language} onchange={(language) => correct(preview, { language })} />
        </div>
      {/if}
      <Scroller
        label={isListingUnused ? text.uses.unused : text.file}
        page={isListingUnused ? ~unusedOffset : page.offset}
      >
        {#if isListingUnused}
          <table>
            <thead><tr><th>{text.line}</th><th>{text.text}</th><th>{text.reason}</th></tr></thead>
            <tbody>
              {#each unused.rows as row, index (index)}
                <tr>
                  <td class="line">
                    <button
                      class="link"
                      title={text.showLine(row.line)}
                      onclick={() => turn({ offset: page.offset, find: `${row.line}`, sheet: row.sheet })}
                    >
                      {row.line}{row.sheet ? ` (${row.sheet})` : ''}
                    </button>
                  </td>
                  <td><bdi>{row.text}</bdi></td>
                  <td>{reading.skipReasons[row.reason]}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {:else}
          {#each runs as rows, index (index)}
            {const part = $derived(preview.parts[rows[0]?.part ?? 0])}
            {#if part}<FilePart {preview} {part} {rows} />{/if}
          {/each}
        {/if}
      </Scroller>
      {#if isListingUnused}
        <div class="pages row"><Pager bind:offset={unusedOffset} total={unused.total} /></div>
      {:else if page.total > PAGE_SIZE}
        <div class="pages row small">
          <input
            type="search"
            dir="auto"
            aria-label={text.find}
            placeholder={text.find}
            maxlength="100"
            bind:value={find}
            onkeydown={({ key }) => key === 'Enter' && find.trim() && turn({ offset: page.offset, find })}
          />
          <span class="error" aria-live="polite">
            {find === sought && !page.isFound ? text.notFound : ''}
          </span>
          <Pager bind:offset={() => page.offset, (offset) => turn({ offset })} total={page.total} />
        </div>
      {/if}
      {#if shown.notes !== null}
        <div class="small">
          <Check label={text.notes} checked={shown.notes} onchange={(notes) => correct(preview, { notes })} />
        </div>
      {/if}
      <div>
        {#if main && main.columns.clueColumn !== null}
          <button
            class="swap small"
            onclick={() => assign(preview, main, main.columns.clueColumn ?? 0, 'word')}
          >
            <ArrowLeftRight />{text.swap}
          </button>
        {/if}
        <details>
          <summary class="small">{text.options}</summary>
          <ReadingOptions {preview} above={questions} />
        </details>
      </div>
    </div>
    {#snippet footer()}
      {#if Object.entries(options).some(([name, value]) => name !== 'language' && value !== undefined)}
        <button
          class="reset link small"
          onclick={() => send('preview:change', { language: options.language })}
        >
          {text.reset}
        </button>
      {/if}
      <button onclick={close}>{common.cancel}</button>
      <button
        class="primary"
        data-home
        data-testid="preview-accept"
        disabled={preview.refusal !== null}
        onclick={accept}
      >
        {preview.isAddition ? text.add : text.accept}
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  /* Only the file scrolls, and it takes no more room than it needs. */
  :global(.body):has(> .page) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .page > :global([role='region']) {
    flex-basis: auto;
  }

  .page {
    gap: var(--space-2);
  }

  .summary {
    flex-wrap: wrap;
    justify-content: space-between;
    row-gap: 0;
    min-height: 2rem;
  }

  .swap {
    position: relative;
    float: inline-end;
  }

  .doubt {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--sunken);
  }

  .doubt :global(.field) {
    flex: 0 0 14rem;
  }

  table {
    user-select: text;
  }

  .line {
    overflow-wrap: normal;
  }

  .pages {
    flex-wrap: nowrap;
    justify-content: flex-end;
  }

  .pages input {
    width: 17rem;
    min-height: 2rem;
    padding-block: 0;
  }

  .pages span {
    flex: 1;
  }

  .reset {
    margin-inline-end: auto;
  }
</style>
