<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import type { AlbumPage } from '../../../shared/album'
  import { ask } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { number } from '../../format'
  import { pictureAddress } from '../../pictures'
  import { ui } from '../../ui.svelte'
  import Sticker from './Sticker.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const id = $props.id()
  const text = $derived(ui.m.stats.album)
  let pages: AlbumPage[] | undefined = $state.raw()
  let open: AlbumPage | undefined = $state.raw()

  const foundIn = ({ stickers }: AlbumPage): AlbumPage['stickers'] =>
    stickers.filter(({ words }) => words.length > 0)
  const isFull = (page: AlbumPage): boolean => foundIn(page).length === page.stickers.length
  const nameOf = ({ category }: AlbumPage): string => category || text.others
  const total = $derived(pages?.flatMap(({ stickers }) => stickers).length ?? 0)
  const found = $derived(pages?.flatMap(foundIn).length ?? 0)

  // It opens where the latest picture is.
  void ask('stats:album').then((answer) => {
    pages = answer.map((page) => ({ ...page, stickers: page.stickers.toSorted((a, b) => b.order - a.order) }))
    open = pages.toSorted((a, b) => (b.stickers[0]?.order ?? 0) - (a.stickers[0]?.order ?? 0))[0]
  })
</script>

<Sheet title={ui.view.player.name ? text.of(ui.view.player.name) : text.title} size="full" {onclose}>
  {#if pages && open}
    <div class="album" data-testid="album" data-found={found}>
      <fieldset>
        <legend>{text.found(found, total)}</legend>
        <div class="contents">
          {#each pages as page (page.category)}
            {const have = $derived(foundIn(page))}
            <label
              class="option small"
              {@attach (label) => (page === open ? label.scrollIntoView({ block: 'nearest' }) : undefined)}
            >
              <input type="radio" name={id} checked={page === open} onchange={() => (open = page)} />
              <img
                class={{ faint: have.length === 0 }}
                src={pictureAddress(page.stickers[0]?.picture ?? '')}
                alt=""
              />
              <bdi>{nameOf(page)}</bdi>
              {#if isFull(page)}<Star fill="currentColor" />{/if}
              <span>{number(have.length)}/{number(page.stickers.length)}</span>
            </label>
          {/each}
        </div>
      </fieldset>
      {#key open}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class={{ full: isFull(open) }} aria-labelledby="{id}-page" tabindex="0">
          <header>
            <h3 id="{id}-page"><bdi>{nameOf(open)}</bdi></h3>
            <progress aria-labelledby="{id}-page" value={foundIn(open).length} max={open.stickers.length}
            ></progress>
            <p class="soft small">{isFull(open) ? text.full : text.how}</p>
          </header>
          <ul>
            {#each open.stickers as sticker, place (sticker.picture)}
              <Sticker {sticker} {place} />
            {/each}
          </ul>
        </section>
      {/key}
    </div>
  {:else}
    <p class="soft" role="status">{pages ? text.how : ui.m.common.working}</p>
  {/if}

  <svg class="spoken" aria-hidden="true">
    <filter id="sticker-outline" x="-10%" y="-10%" width="120%" height="120%">
      <feMorphology in="SourceAlpha" operator="dilate" radius="1.5" />
      <feComposite in2="SourceAlpha" operator="out" result="edge" />
      <feFlood />
      <feComposite in2="edge" operator="in" result="line" />
      <!-- A trace of the inside tells one round thing from another. -->
      <feColorMatrix in="SourceGraphic" type="saturate" values="0" />
      <feComponentTransfer><feFuncA type="linear" slope="0.14" /></feComponentTransfer>
      <feComposite in2="line" />
    </filter>
  </svg>
</Sheet>

<style>
  .album {
    display: grid;
    grid-template: 100% / 13.5rem 1fr;
    gap: var(--space-3);
    height: 100%;
  }

  fieldset {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .contents {
    display: grid;
    gap: var(--space-1);
    margin: calc(-1 * var(--space-1));
    margin-top: 0;
    padding: var(--space-1);
    overflow: auto;
  }

  label {
    gap: var(--space-2);
    padding-inline: var(--space-2);
    line-height: 1.1;
  }

  label img {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
  }

  label > :global(:not(input)) {
    pointer-events: none;
  }

  .faint {
    filter: grayscale(1);
    opacity: 0.5;
  }

  label bdi {
    flex: 1;
    text-align: left;
  }

  label span {
    font-size: var(--text-xs);
  }

  section {
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    border: var(--border) solid var(--line);
    border-radius: var(--radius-m);
    background:
      radial-gradient(var(--line) 0.05rem, transparent 0.07rem) 0 0 / 1rem 1rem local,
      var(--sunken);
  }

  section.full {
    border-color: var(--gold);
  }

  header {
    display: grid;
    grid-template-columns: 1fr 7rem;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }

  h3 {
    font-size: var(--text-l);
  }

  progress {
    width: 100%;
  }

  header p {
    grid-column: 1 / -1;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.5rem, 1fr));
    gap: var(--space-3) var(--space-2);
    margin-top: var(--space-4);
  }

  feFlood {
    flood-color: var(--line-strong);
  }
</style>
