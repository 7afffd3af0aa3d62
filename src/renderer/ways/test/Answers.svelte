<!-- @component Each answer beside its word, and beside how that word went in earlier sittings. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import type { TestView } from '../../../shared/writing'
  import { date } from '../../format'
  import { ui } from '../../ui.svelte'
  import Pieces from '../writing/Pieces.svelte'

  let { summary, language }: { summary: NonNullable<TestView['summary']>; language: string } = $props()

  const { writing, common } = $derived(ui.m)
  const answers = $derived(summary.answers.toSorted((a, b) => Number(a.isRight) - Number(b.isRight)))
</script>

{#snippet sign(isRight: boolean)}
  <span class={['sign', { isRight }]} role="img" aria-label={isRight ? writing.right : writing.wrong}>
    {#if isRight}<Check />{:else}<X />{/if}
  </span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={writing.test.answers} tabindex="0">
  <table>
    <thead>
      <tr class="soft small">
        <th scope="col">{common.word}</th>
        <th scope="col">{writing.youWrote}</th>
        {#each summary.earlier as { run, day, answers: before } (run)}
          <th scope="col" class="earlier" data-testid="sitting">
            {date(day, { weekday: 'short', day: 'numeric', month: 'short' })}
            <b>{before.filter(({ isRight }) => isRight).length}/{before.length}</b>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each answers as { word, written, isRight, difference }, index (index)}
        <tr>
          <th scope="row"><Pieces pieces={difference?.word ?? word} side="word" {language} /></th>
          <td>
            {@render sign(isRight)}
            <Pieces pieces={difference?.written ?? written} side="written" {language} />
          </td>
          {#each summary.earlier as { run, answers: before } (run)}
            {const answer = $derived(before.find((each) => each.word === word))}
            <td class="earlier" title={answer?.written}>
              {#if answer}{@render sign(answer.isRight)}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: max(8rem, 100vh - 17rem - var(--room-below, 0rem));
    overflow: auto;
  }

  th,
  td {
    padding: 0.125rem var(--space-2);
    overflow-wrap: anywhere;
  }

  tbody tr {
    border-top: 1px solid var(--line);
    font-size: 1.1rem;
    font-weight: 600;
  }

  tbody th {
    font-weight: 800;
  }

  .earlier {
    text-align: center;
  }

  b {
    display: block;
  }

  .sign {
    display: inline-flex;
    color: var(--miss);
    vertical-align: -0.15em;
  }

  .isRight {
    color: var(--hit);
  }
</style>
