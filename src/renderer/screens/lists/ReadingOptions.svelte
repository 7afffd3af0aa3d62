<script lang="ts">
  import type { PreviewView } from '../../../shared/lists'
  import { SPLITS, type Doubt } from '../../../shared/reading'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Prompt from '../../components/Prompt.svelte'
  import Select from '../../components/Select.svelte'
  import { ui } from '../../ui.svelte'
  import { correct, recut, shownLayout } from './corrections'
  import EncodingSelect from './EncodingSelect.svelte'

  const SEPARATORS = ['\t', ',', ';', ':', '|', '=', ' - ']
  const LONGEST_SEPARATOR = 8

  /** `above` are the choices that the preview shows outside the fold. */
  let { preview, above }: { preview: PreviewView; above: Doubt[] } = $props()

  const { common, lists } = $derived(ui.m)
  const text = $derived(lists.preview)
  const shown = $derived(shownLayout(preview))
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
  let isTypingSeparator = $state(false)
</script>

<div class="options small">
  {#if shown.sheets.filter(Boolean).length > 1}
    <Select
      label={text.sheet}
      options={[
        { value: null, label: text.allSheets },
        ...shown.sheets.map((label, value) => ({ value, label })).filter(({ label }) => label),
      ]}
      value={shown.sheet}
      onchange={(sheet) => recut(preview, { sheet })}
    />
  {/if}
  {#if shown.split}
    <Select
      label={text.split}
      options={SPLITS.map((value) => ({ value, label: text.splits[value] }))}
      value={shown.split}
      onchange={(split) => recut(preview, { split })}
    />
  {/if}
  {#if shown.split === 'columns'}
    <Select
      label={text.separator}
      options={[...separators, { value: '', label: `${text.otherSeparator}…` }]}
      value={isTypingSeparator ? '' : shown.separator}
      onchange={(separator) =>
        separator ? recut(preview, { split: 'columns', separator }) : (isTypingSeparator = true)}
    />
  {/if}
  {#if shown.encodingApplies && !above.includes('encoding')}<EncodingSelect
      {preview}
      label={text.encoding}
    />{/if}
  {#if !above.includes('language')}
    <LanguageSelect value={shown.language} onchange={(language) => correct(preview, { language })} />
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
      if (separator) recut(preview, { split: 'columns', separator })
    }}
  />
{/if}

<style>
  .options {
    display: grid;
    clear: both;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: var(--space-2);
    padding-top: var(--space-2);
  }
</style>
