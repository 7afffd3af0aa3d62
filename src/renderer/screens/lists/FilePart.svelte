<!-- Some rows of a file, with what became of their text, and a menu on each row and column to change that. -->
<script lang="ts">
  import type { PreviewView } from '../../../shared/lists'
  import { ROW_ROLES, type RowRole, type ShownPart, type ShownRow } from '../../../shared/reading'
  import Check from '../../components/Check.svelte'
  import { ui } from '../../ui.svelte'
  import { assign, correctPart, markRow, useOf, type ColumnUse } from './corrections'

  let { preview, part, rows }: { preview: PreviewView; part: ShownPart; rows: ShownRow[] } = $props()

  const text = $derived(ui.m.lists.preview)
  const { uses, names } = $derived(part)
  const width = $derived(Math.max(1, uses.length))
  const title = $derived(part.sheet ?? (width > 1 ? text.thisTable : text.theseLines))
  /** An empty column takes no room. */
  const columns = $derived(
    Array.from({ length: width }, (_, column) => column).filter(
      (column) => uses[column] !== 'unused' || rows.some(({ cells }) => cells[column]?.length),
    ),
  )
  const separator = $derived(part.isMain ? (preview.layout.separator ?? '') : '')

  const serial = $derived(preview.serial)
  const refused = $derived(preview.refusal && preview.options)

  /** A choice that the reader could not follow is taken back at its answer, unless it left no list at all. */
  function roleOf({ name, role }: ShownRow): RowRole {
    void serial
    return refused?.rows?.find((row) => row.name === name)?.role ?? role
  }

  /** The last column also takes any cells beyond it. */
  const cellsAt = ({ cells }: ShownRow, column: number): ShownRow['cells'] =>
    cells.slice(column, column === columns.at(-1) ? undefined : column + 1).filter(({ length }) => length > 0)
</script>

{#if preview.parts.length > 1}
  <div class="part small">
    <Check
      label={text.usePart(title)}
      checked={part.isUsed}
      onchange={(isUsed) => correctPart(preview, part, { isUsed })}
    />
  </div>
{/if}
<table>
  {#if width > 1 && part.isUsed}
    <thead>
      <tr>
        <td></td>
        {#each columns as column (column)}
          <th scope="col">
            <select
              class={uses[column]}
              aria-label={text.column(column + 1)}
              bind:value={() => useOf(part, column), (use: ColumnUse) => assign(preview, part, column, use)}
            >
              {#each Object.entries(text.uses) as [value, label] (value)}
                <option {value} disabled={value === 'more' && column === part.columns.wordColumn}>
                  {label}
                </option>
              {/each}
            </select>
            {#if names[column]}<bdi class="name">{names[column]}</bdi>{/if}
          </th>
        {/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each rows as row, index (index)}
      {const { name } = $derived(row)}
      <tr class={row.role}>
        <td class="role">
          <select
            aria-label={text.row(row.line)}
            disabled={name === null}
            bind:value={() => roleOf(row), (role: RowRole) => markRow(preview, name ?? '', role)}
          >
            {#each ROW_ROLES as value (value)}<option {value}>{text.roles[value]}</option>{/each}
          </select>
        </td>
        {#each row.cells.length > 1 ? columns : columns.slice(0, 1) as column (column)}
          <td
            colspan={row.cells.length > 1 ? 1 : columns.length}
            title={row.reason && ui.m.reading.skipReasons[row.reason]}
          >
            {#each row.cells.length > 1 ? cellsAt(row, column) : row.cells as pieces, place (place)}
              {#if place > 0}<span class="soft">{` ${separator} `}</span>{/if}
              <bdi>
                {#each pieces as [piece, use], at (at)}
                  <svelte:element
                    this={use === 'word' ? 'mark' : use === 'unused' ? 's' : 'span'}
                    class={use}
                  >
                    {piece}
                  </svelte:element>
                {/each}
              </bdi>
            {/each}
            {#if row.role === 'left-out' && row.reason && part.isUsed && (row.cells.length < 2 || column === columns.at(-1))}
              <span class="reason">{ui.m.reading.skipReasons[row.reason]}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .part {
    padding: var(--space-2) var(--space-2) var(--space-1);
    font-weight: 700;
  }

  table {
    user-select: text;
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--paper);
  }

  th {
    color: var(--ink);
    vertical-align: top;
  }

  td {
    padding-block: 0;
    overflow-wrap: break-word;
  }

  select {
    width: auto;
    min-height: 1.9rem;
    padding-block: 0;
    font-size: var(--text-s);
  }

  th select.word {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  .name {
    display: block;
    padding-inline: var(--space-2);
    font-size: var(--text-xs);
  }

  .reason {
    float: inline-end;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    margin-top: 0.15em;
  }

  .role {
    width: 0;
    padding-inline: 0;
  }

  .role select {
    border-color: transparent;
    background-color: transparent;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    outline-offset: calc(-1 * var(--border));
  }

  .role select:hover:enabled {
    border-color: var(--line-strong);
  }

  mark {
    padding: 0 var(--space-1);
    border-radius: var(--space-1);
    background: var(--accent-wash);
    color: inherit;
    font-weight: 800;
  }

  s,
  .note,
  span.header {
    color: var(--ink-soft);
  }

  span.note {
    font-style: italic;
  }

  span.header,
  span.category {
    font-weight: 700;
  }

  span.category {
    color: var(--accent);
  }
</style>
