<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
  import type { PreviewView } from '../../../shared/lists'
  import { ENCODINGS, SPLITS, type ReadOptions } from '../../../shared/reading'
  import { send } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Prompt from '../../components/Prompt.svelte'
  import Select from '../../components/Select.svelte'
  import { ui } from '../../ui.svelte'

  const SEPARATORS = ['\t', ',', ';', ':', '|', '=', ' - ']
  const LONGEST_SEPARATOR = 8
  const COLUMN_ROLES = ['wordColumn', 'clueColumn', 'categoryColumn'] as const

  type ColumnRole = (typeof COLUMN_ROLES)[number]

  let { preview }: { preview: PreviewView } = $props()

  const { common, lists } = $derived(ui.m)
  const text = $derived(lists.preview)
  // After a correction that gave no list, the controls still show what the user chose.
  const shown = $derived({
    ...preview.layout,
    encoding: preview.encoding,
    language: preview.language,
    ...(preview.refusal && preview.options),
  })
  const columns = $derived(
    shown.columns.map(({ name, sample }, value) => ({
      value,
      label: `${name ?? text.column(value + 1)}: ${sample}`,
    })),
  )
  /** These marks are too small to tell apart in a menu. */
  const separatorNames = $derived(
    new Map([
      ['\t', text.tab],
      [',', text.comma],
      [';', text.semicolon],
      [':', text.colon],
    ]),
  )
  const separators = $derived(
    [...new Set([...SEPARATORS, shown.separator ?? ','])].map((value) => ({
      value,
      label: separatorNames.get(value) ?? (value.trim() || text.space),
    })),
  )
  const encodings = $derived([
    ...ENCODINGS.map(({ id, label }) => ({ value: id as string, label })),
    ...(ENCODINGS.some(({ id }) => id === shown.encoding)
      ? []
      : [{ value: shown.encoding, label: shown.encoding }]),
  ])
  let isTypingSeparator = $state(false)

  function change(options: ReadOptions): void {
    send('preview:change', { ...preview.options, ...options })
  }

  /** The columns that were chosen mean nothing once the text is cut up differently. */
  function recut(options: ReadOptions): void {
    const { encoding, language } = preview.options
    send('preview:change', { ...(encoding && { encoding }), ...(language && { language }), ...options })
  }

  /** Giving a column to one role hands that role's old column to whichever role had it. */
  function assign(role: ColumnRole, column: number | null): void {
    const roles = COLUMN_ROLES.map((each) => {
      const isDisplaced = column !== null && shown[each] === column
      return [each, each === role ? column : isDisplaced ? shown[role] : shown[each]] as const
    })
    change(
      Object.fromEntries(
        roles.map(([each, value]) => [each, each === 'wordColumn' ? (value ?? undefined) : value]),
      ),
    )
  }
</script>

<div class="options small">
  {#if shown.sheets.length > 1}
    <Select
      label={text.sheet}
      options={[
        { value: null, label: text.allSheets },
        ...shown.sheets.map((label, value) => ({ value, label })),
      ]}
      value={shown.sheet}
      onchange={(sheet) => recut({ sheet })}
    />
  {/if}
  {#if shown.split}
    <Select
      label={text.split}
      options={SPLITS.map((value) => ({ value, label: text.splits[value] }))}
      value={shown.split}
      onchange={(split) => recut({ split })}
    />
  {/if}
  {#if shown.split === 'columns'}
    <Select
      label={text.separator}
      options={[...separators, { value: '', label: `${text.otherSeparator}…` }]}
      value={isTypingSeparator ? '' : shown.separator}
      onchange={(separator) =>
        separator ? recut({ split: 'columns', separator }) : (isTypingSeparator = true)}
    />
  {/if}
  {#if shown.encodingApplies}
    <Select
      label={text.encoding}
      options={encodings}
      value={shown.encoding}
      onchange={(encoding) => change({ encoding })}
    />
  {/if}
  <LanguageSelect value={shown.language} onchange={(language) => change({ language })} />
</div>
{#if columns.length > 1}
  {const optional = $derived([{ value: null, label: common.none }, ...columns])}
  <div class="options small">
    <Select
      label={common.word}
      options={columns}
      value={shown.wordColumn}
      onchange={(to) => assign('wordColumn', to)}
    />
    <Select
      label={common.clue}
      options={optional}
      value={shown.clueColumn}
      onchange={(to) => assign('clueColumn', to)}
    />
    <Select
      label={common.category}
      options={optional}
      value={shown.categoryColumn}
      onchange={(to) => assign('categoryColumn', to)}
    />
  </div>
{/if}
<div class="row small ends">
  {#if shown.split !== 'words' && shown.split !== 'items'}
    <Check label={text.header} checked={shown.header} onchange={(header) => change({ header })} />
  {/if}
  {#if shown.clueColumn !== null}
    <button onclick={() => assign('wordColumn', shown.clueColumn)}><ArrowLeftRight />{text.swap}</button>
  {/if}
</div>

{#if isTypingSeparator}
  <Prompt
    title={text.otherSeparator}
    label={text.separator}
    submit={common.save}
    maxlength={LONGEST_SEPARATOR}
    onanswer={(separator) => {
      isTypingSeparator = false
      if (separator) recut({ split: 'columns', separator })
    }}
  />
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-2);
  }

  .ends {
    justify-content: space-between;
  }
</style>
