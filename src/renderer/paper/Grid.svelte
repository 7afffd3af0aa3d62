<!-- @component The class table on paper. More pupils than fit across a page go on to further pages. -->
<script lang="ts">
  import type { ClassTable } from '../../shared/class-table'
  import StageKey from '../components/StageKey.svelte'
  import StageSign from '../components/StageSign.svelte'
  import { moment, number, pairOf, playerName } from '../format'
  import { ui } from '../ui.svelte'
  import Heading from './Heading.svelte'

  const MOST_ACROSS = 36
  const NAMES_LYING_FLAT = 5

  let { title, name, note, table }: { title: string; name: string; note: string; table: ClassTable } =
    $props()

  const text = $derived(ui.m.results)
  const parts = $derived(Math.ceil(table.pupils.length / MOST_ACROSS))
  const across = $derived(Math.ceil(table.pupils.length / parts))
  const today = $derived(moment(Date.now(), { dateStyle: 'long' }))
</script>

{#each { length: parts }, part (part)}
  {const span = $derived([part * across, (part + 1) * across])}
  {const pupils = $derived(table.pupils.slice(...span))}
  <section>
    <Heading title={name || text.title} subtitle={pairOf(title, today)} {note} />
    <div class="key"><StageKey /></div>
    <table class={{ upright: across > NAMES_LYING_FLAT }}>
      <colgroup>
        <col class="words" />
        <col span={pupils.length} />
      </colgroup>
      <thead>
        <tr>
          <th>{ui.m.common.word}</th>
          {#each pupils as pupil (pupil.id)}<th><bdi class="cut">{playerName(pupil)}</bdi></th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { word, stages, isHard }, place (place)}
          <tr>
            <th>
              {#if isHard}<small>{text.hard}</small>{/if}
              <bdi lang={table.language}>{word}</bdi>
            </th>
            {#each stages.slice(...span) as stage, column (column)}
              <td class={stage}><StageSign {stage} /></td>
            {/each}
          </tr>
        {/each}
        <tr class="totals">
          <th>{text.toWorkOn}</th>
          {#each pupils as { id, toWorkOn, hasWritten } (id)}<td>
              {hasWritten ? number(toWorkOn.length) : '–'}
            </td>{/each}
        </tr>
      </tbody>
    </table>
  </section>
{/each}

<style>
  .key {
    margin: -2mm 0 2mm;
    font-size: 9pt;
  }

  table {
    width: calc(100% - 1px);
    line-height: 1.1;
    table-layout: fixed;
  }

  .words {
    width: 48mm;
  }

  th,
  td {
    padding: 0.3mm 0;
    border: 0.4pt solid #777;
    font-size: 8.5pt;
    text-align: center;
  }

  th:first-child {
    padding-inline: 1.5mm;
    text-align: start;
  }

  thead th {
    height: 6mm;
    padding-block: 1mm;
    vertical-align: bottom;
  }

  thead bdi {
    display: inline-block;
    max-width: 100%;
    line-height: 1.4;
    vertical-align: bottom;
  }

  .upright thead bdi {
    /* A head that is higher than a quarter of the page would not come again on the next. */
    max-inline-size: 38mm;
    writing-mode: sideways-lr;
  }

  small {
    float: right;
    font-size: 7.5pt;
    font-weight: 600;
    line-height: 1.3;
  }

  .wrong {
    background: #ddd;
    print-color-adjust: exact;
  }

  .totals > * {
    border-top: 1.2pt solid;
    font-weight: 800;
    overflow-wrap: normal;
  }
</style>
