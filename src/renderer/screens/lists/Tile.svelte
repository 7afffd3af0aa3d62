<!-- @component One click plays it. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import type { Component } from 'svelte'
  import IconButton from '../../components/IconButton.svelte'
  import { pictureAddress } from '../../pictures'
  import { ui } from '../../ui.svelte'

  interface Props {
    name: string
    note?: string
    /** The name of a bundled picture, or an icon. Without one, the tile is a plain row. */
    picture?: string | Component
    isCurrent: boolean
    onplay: () => void
    /** Opens the filters and tools of its list. */
    onopen?: () => void
  }

  let { name, note, picture: Picture, isCurrent, onplay, onopen }: Props = $props()

  /** A longer word shrinks, so that it is not broken. */
  const LETTERS_IN_A_LINE = 12
  const longest = $derived(Picture ? Math.max(...name.split(/[\s-]/).map(({ length }) => length)) : 1)

  /** Waits a frame, since the sheet may not be open yet. */
  function reveal(element: HTMLElement): void {
    requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }))
  }
</script>

<li class={Picture ? 'pictured' : 'plain'} {@attach isCurrent && reveal}>
  <button class="tile" aria-current={isCurrent} onclick={onplay}>
    {#if typeof Picture === 'string'}
      <span class="picture"><img src={pictureAddress(Picture)} alt="" loading="lazy" /></span>
    {:else if Picture}
      <span class="picture"><Picture /></span>
    {/if}
    <bdi style:font-size="{Math.min(1, LETTERS_IN_A_LINE / longest)}em">{name}</bdi>
    {#if note}<small class="soft">{note}</small>{/if}
  </button>
  {#if onopen}
    <span class="more"><IconButton icon={Ellipsis} label={ui.m.lists.toolsOf(name)} onclick={onopen} /></span>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .tile {
    flex-direction: column;
    justify-content: start;
    gap: 0.125rem;
    padding: var(--space-2) var(--space-1);
    font-size: var(--text-s);
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  .tile[aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 calc(-1 * var(--lip)) var(--accent);
  }

  .plain .tile {
    align-items: start;
    padding-inline: var(--space-3) 2.25rem;
    text-align: start;
  }

  .picture {
    display: grid;
    place-items: center;
    width: 3.5rem;
    height: 3.5rem;
    border-radius: 50%;
    background: var(--picture-ground);
    color: var(--picture-ink);
  }

  img {
    width: 3rem;
    height: 3rem;
  }

  .picture :global(svg) {
    width: 2.25rem;
    height: 2.25rem;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .more {
    position: absolute;
    top: 0;
    right: 0;
    scale: 0.85;
  }

  .plain .more {
    top: 50%;
    translate: 0 -50%;
  }

  @media (forced-colors: active) {
    .tile[aria-current='true'] {
      border-color: Highlight;
      border-bottom-width: var(--lip);
    }
  }
</style>
