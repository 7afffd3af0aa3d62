<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity'
  import { pictureAddress } from '../pictures'
  import { ui } from '../ui.svelte'
  import type { CluePicture } from '../../shared/clue-parts'

  let { pictures }: { pictures: CluePicture[] } = $props()

  const missing = new SvelteSet<string>()
</script>

{#if pictures.length > 0}
  <div class="pictures" data-testid="picture" style:--count={pictures.length}>
    {#each pictures as { name, emoji }, index (`${index} ${name}`)}
      {#if emoji && missing.has(name)}
        <span>{emoji}</span>
      {:else}
        <img
          loading="lazy"
          src={pictureAddress(name)}
          alt={emoji ?? ui.m.play.picture}
          onerror={() => missing.add(name)}
        />
      {/if}
    {/each}
  </div>
{/if}

<style>
  .pictures {
    --size: min(var(--picture-size), var(--pictures-width) / var(--count));

    display: flex;
    flex: none;
    grid-area: picture;
    place-self: center end;
    align-items: center;
    min-height: var(--picture-size);
    box-sizing: content-box;
    padding: var(--space-1);
    border-radius: var(--radius-l);
    background: var(--picture-ground);
    color: var(--picture-ink);
  }

  img,
  span {
    width: var(--size);
    height: var(--size);
  }

  span {
    display: grid;
    place-content: center;
    font-size: calc(var(--size) * 0.86);
    line-height: 1;
  }
</style>
