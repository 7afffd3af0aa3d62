<script lang="ts">
  import type { Snippet } from 'svelte'
  import { clueParts } from '../../../shared/clue-parts'
  import type { ViewOf } from '../../../shared/ways'
  import { send } from '../../bridge'
  import Pictures from '../../play/Pictures.svelte'
  import { ui } from '../../ui.svelte'
  import Stars from './Stars.svelte'

  /** `children` take the place of the button that leaves Practice. */
  let { way, children }: { way: ViewOf<'practice'>; children?: Snippet } = $props()

  const text = $derived(ui.m.ways.practice)
</script>

{#if way.summary}
  {const { stars, known, copied, justSeen, again, daysToNext } = $derived(way.summary)}
  <div class="stack summary" data-testid="summary" data-known={known.length}>
    <Stars {stars} />
    <!-- The heading takes the focus, so that the Enter which led here cannot also start another set. -->
    <h2 data-home tabindex="-1">{text.praise[stars - 1]}</h2>
    <p>
      {#if known.length > 0 || copied.length === 0}{text.score(
          known.length,
          known.length + copied.length + again.length,
        )}{/if}
      {#if copied.length > 0}{ui.m.writing.copied(copied.length)}{/if}
    </p>
    {#if again.length > 0}
      <h3 id="look-again">{text.lookAgain}</h3>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <ul aria-labelledby="look-again" tabindex="0">
        {#each again as { word, clue = null, picture = null }, index (index)}
          {const parts = $derived(clueParts({ text: clue, picture }))}
          <li>
            <Pictures pictures={parts.pictures} />
            <span>
              <bdi class="word">{word}</bdi>
              {#if parts.text}<bdi class="soft small">{parts.text}</bdi>{/if}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="soft">
      {#if justSeen > 0}{ui.m.writing.justSeen(justSeen)}{/if}
      {#if way.due > 0}{text.stillDue(way.due)}
      {:else if way.next && daysToNext}{text.nextDue(way.next.words, daysToNext)}{/if}
      {#if way.unseen > 0}{text.unseen(way.unseen)}{/if}
    </p>
    <div class="row">
      {#if children}{@render children()}
      {:else}<button onclick={() => send('way:start', { mode: 'solo' })}>{text.finish}</button>{/if}
      <button class="primary" data-testid="play-again" onclick={() => send('round:next')}>
        {text.another}
      </button>
    </div>
  </div>
{/if}

<style>
  .summary {
    gap: var(--space-2);
    text-align: center;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    max-height: max(4rem, 22vh);
    overflow-y: auto;
  }

  li {
    --picture-size: 2rem;
    --pictures-width: 5rem;

    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: min(20rem, 100%);
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
    overflow-wrap: anywhere;
    text-align: start;
  }

  bdi {
    display: block;
    line-height: 1.2;
  }

  .word {
    font-size: var(--text-l);
    font-weight: 800;
  }

  .row {
    margin-top: var(--space-2);
  }
</style>
