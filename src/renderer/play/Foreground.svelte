<!-- @component The calm ground under the scene. It keeps its height through a round, so the scene is painted once. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte'

  interface Props {
    /** The word, picture, clue and message, which name their own grid areas. */
    children: Snippet
    keys: Snippet<[hidden: boolean]>
    /** Takes the place of the clue and the keys. */
    card?: Snippet
  }

  let { children, keys, card }: Props = $props()

  let ground: HTMLElement | undefined

  /** Zoomed far in, the page scrolls, and this is the part to have in view. */
  function reveal(): void {
    requestAnimationFrame(() => ground?.scrollIntoView({ block: 'nearest' }))
  }

  onMount(reveal)
</script>

<svelte:window onresize={reveal} />

<div bind:this={ground} class={['foreground', { over: card }]}>
  {@render children()}
  <div class="keys">{@render keys(card !== undefined)}</div>
  {#if card}<div class="card">{@render card()}</div>{/if}
</div>

<style>
  .foreground {
    --clue-row: calc(var(--clue-size) * 2.7);
    --message-row: 1.75rem;
    --word-row: calc(var(--picture-size) + 1.125rem - var(--clue-row) - var(--message-row));
    --pictures-width: 36cqw;

    position: relative;
    display: grid;
    grid-area: foreground;
    grid-template:
      'word' minmax(var(--word-row), auto)
      'clue' var(--clue-row)
      'message' var(--message-row)
      'keys' minmax(6.75rem, auto) / minmax(0, 1fr);
    padding-inline: var(--edge);
    contain: layout style;
  }

  /* The word stays in the middle, unless it needs the room. */
  .foreground:has(> :global(.pictures)) {
    grid-template-areas: 'picture word .' 'picture clue .' 'picture message .' 'keys keys keys';
    grid-template-columns: minmax(max-content, 1fr) minmax(min(30rem, 60%), auto) minmax(0, 1fr);
  }

  .foreground > :global(.pictures) {
    margin-right: var(--space-3);
  }

  .over {
    grid-template:
      'word' minmax(var(--word-row), auto)
      'message' var(--message-row)
      'clue' var(--clue-row)
      'keys' minmax(6.75rem, auto) / minmax(0, 1fr);
  }

  .keys {
    grid-area: keys;
    align-self: end;
  }

  .card {
    display: flex;
    grid-area: clue / 1 / keys / -1;
    justify-content: center;
    contain: size;
  }

  @container window (width < 44rem) {
    .foreground {
      --pictures-width: 50cqw;
      --word-row: 0px;
      --clue-row: minmax(2.75rem, auto);
      --message-row: minmax(2.5rem, max-content);
    }

    .foreground:has(> :global(.pictures)) {
      grid-template-areas: 'word word' 'picture clue' 'picture message' 'keys keys';
      grid-template-columns: auto minmax(0, 1fr);
      row-gap: var(--space-1);
    }

    .foreground:has(> :global(.phrase)) {
      --picture-size: 15vh;
    }

    .card {
      contain: inline-size;
    }
  }
</style>
