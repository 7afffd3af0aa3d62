<!-- @component The marks of a test, or the answers of a dictation. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { TestView } from '../../../shared/writing'
  import { send } from '../../bridge'
  import { ui } from '../../ui.svelte'
  import Answers from './Answers.svelte'

  /** `children` take the place of the button that leaves the test. */
  let { way, children }: { way: TestView; children?: Snippet } = $props()

  const { test } = $derived(ui.m.writing)
  const revealed = $derived(way.revealed ?? [])
  const wrong = $derived(way.summary?.answers.filter(({ isRight }) => !isRight).map(({ word }) => word) ?? [])
  const known = $derived(way.total - wrong.length)
</script>

<div class="stack" data-testid="summary" data-known={way.summary ? known : undefined}>
  {#if way.summary}
    <!-- The heading takes the focus, so that the Enter which led here cannot also start another test. -->
    <h2 data-home tabindex="-1">{test.mark(known, way.total)}</h2>
    <Answers summary={way.summary} language={way.language} />
  {:else}
    <h2>{test.answers}</h2>
    <div class="answers">
      <ol lang={way.language} aria-live="polite" class={{ many: way.total > 12 }}>
        {#each { length: way.total }, index (index)}
          <li
            {@attach (item) => {
              if (index === revealed.length - 1) item.scrollIntoView({ block: 'nearest' })
            }}
          >
            <bdi>{revealed[index] ?? ''}</bdi>
          </li>
        {/each}
      </ol>
    </div>
  {/if}
  <div class="row">
    {#if way.revealed && revealed.length < way.total}
      <button class="primary" data-home data-repeats onclick={() => send('test:reveal')}>
        {test.reveal(revealed.length + 1)}
      </button>
    {:else}
      {#if children}{@render children()}
      {:else}<button onclick={() => send('way:start', { mode: 'solo' })}>
          {ui.m.ways.practice.finish}
        </button>{/if}
      <button
        class={{ primary: wrong.length === 0 }}
        data-testid="play-again"
        onclick={() => send('round:next')}
      >
        {test.again}
      </button>
      {#if wrong.length > 0}
        <button class="primary" onclick={() => send('way:start', { mode: 'practice', words: wrong })}>
          {test.practiseWrong}
        </button>
      {/if}
    {/if}
  </div>
</div>

<style>
  .answers {
    max-height: max(8rem, 100vh - 15rem);
    overflow-y: auto;
  }

  ol {
    width: min(40rem, 80vw);
    padding: 0;
    columns: 2;
    font-size: calc(var(--clue-size) * 1.3);
    font-weight: 800;
    list-style-position: inside;
    overflow-wrap: anywhere;
  }

  .many {
    columns: 3;
    font-size: var(--clue-size);
  }

  li {
    break-inside: avoid;
  }

  li::marker {
    color: var(--ink-soft);
    font-weight: 600;
  }
</style>
