<script lang="ts">
  import type { Component } from 'svelte'
  import type { Mode, WayChoice } from '../../shared/ways'
  import { send } from '../bridge'
  import Sheet from '../components/Sheet.svelte'
  import { pictureAddress } from '../pictures'
  import { ui } from '../ui.svelte'
  import { loadScreens } from '../ways'
  import type { SetupProps, WayScreens } from '../ways/way'

  // The cards are in the order of their names among the messages.
  const modes = Object.keys(ui.m.ways.modes) as Mode[]
  const loading = Promise.all(modes.map(async (mode) => ({ mode, ...(await loadScreens(mode)) })))
  const { ways } = $derived(ui.m)
  let Setup: Component<SetupProps> | null = $state.raw(null)

  function begin(choice: WayChoice): void {
    send('way:start', choice)
    ui.close()
  }

  function choose(mode: Mode, form: WayScreens['Setup']): void {
    if (form) Setup = form
    else if (mode === ui.view.way.mode) ui.close()
    else begin({ mode } as WayChoice)
  }
</script>

{#await loading then cards}
  <Sheet title={ways.title}>
    {#each [true, false] as isLeading (isLeading)}
      <div class={isLeading ? 'leading' : 'others'}>
        {#each cards.filter(({ pictures }) => Boolean(pictures) === isLeading) as { mode, icon: Icon, pictures, Setup: form, Badge } (mode)}
          {const isCurrent = $derived(mode === ui.view.way.mode)}
          <button
            aria-current={isCurrent}
            title={isLeading ? undefined : ways.modes[mode].about}
            data-home={isCurrent ? '' : undefined}
            onclick={() => choose(mode, form)}
          >
            {#if pictures}
              <span class="picture">
                {#each pictures as name (name)}<img src={pictureAddress(name)} alt="" />{/each}
              </span>
            {:else if Icon}
              <span class="icon"><Icon /></span>
            {/if}
            <span class="text">
              <strong>{ways.modes[mode].name}</strong>
              {#if isLeading}<span class="soft small">{ways.modes[mode].about}</span>{/if}
              {#if Badge}<Badge />{/if}
            </span>
          </button>
        {/each}
      </div>
    {/each}
  </Sheet>
{/await}

{#if Setup}
  <Setup onstart={begin} onclose={() => (Setup = null)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 100%), 1fr));
    gap: var(--space-3);
  }

  button {
    justify-content: start;
    border-radius: var(--radius-l);
    text-align: start;
  }

  .leading button {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0;
    overflow: hidden;
    text-align: center;
  }

  .leading .text {
    padding: var(--space-2) var(--space-3);
  }

  .leading strong {
    font-size: var(--text-l);
  }

  /* Sky and a hill, as on the stage. */
  .picture {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 7.5rem;
    padding-bottom: var(--space-3);
    background:
      radial-gradient(80% 42% at 50% 100%, light-dark(#a9d48a, #3d5c45) 99%, transparent),
      light-dark(#c9e6f3, #2a4155);
  }

  img {
    width: 3rem;
    height: 3rem;
  }

  img:nth-child(2) {
    width: 5.25rem;
    height: 5.25rem;
  }

  .others {
    gap: var(--space-1) var(--space-3);
    margin-top: var(--space-4);
  }

  .others button {
    padding: var(--space-2);
    background: none;
  }

  .others button:not(:hover, [aria-current='true']) {
    border-color: transparent;
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
  }

  strong {
    display: block;
    margin-bottom: 0.125rem;
    font-weight: 800;
  }

  .soft {
    font-weight: 600;
  }
</style>
