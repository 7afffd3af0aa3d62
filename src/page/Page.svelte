<script lang="ts">
  import Info from '@lucide/svelte/icons/info'
  import Send from '@lucide/svelte/icons/send'
  import UserRound from '@lucide/svelte/icons/user-round'
  import Volume2 from '@lucide/svelte/icons/volume-2'
  import VolumeX from '@lucide/svelte/icons/volume-x'
  import { send } from '../renderer/bridge'
  import { run } from '../renderer/commands'
  import IconButton from '../renderer/components/IconButton.svelte'
  import Sheet from '../renderer/components/Sheet.svelte'
  import { listName } from '../renderer/format'
  import Layout from '../renderer/play/Layout.svelte'
  import Leaving from '../renderer/play/Leaving.svelte'
  import { ui } from '../renderer/ui.svelte'
  import { notices } from './data'
  import HandIn from './HandIn.svelte'
  import { attemptsMade } from './hand-in'
  import WhoPlays from './WhoPlays.svelte'

  const { sound } = $derived(ui.view.settings)
  const { player, way } = $derived(ui.view)
  const titles = $derived({
    pupil: ui.m.play.whoPlays,
    handIn: ui.m.page.handIn,
    notices: ui.m.help.about.notices,
  })
  const canHandIn = $derived(player.id && !('summary' in way && way.summary) && attemptsMade().length > 0)
  let sheet: keyof typeof titles | null = $state(null)

  function open(name: keyof typeof titles): void {
    send('round:pause', true)
    sheet = name
  }

  const close = (): void => void (sheet = null)
</script>

<!-- Nothing that one pupil has begun to write is left on the line for the next. -->
{#key player.id}<Layout>
    {#snippet bar()}
      <header>
        <bdi class="cut">{listName(ui.view.list)}</bdi>
        {#if player.id}
          <button
            class="quiet pupil"
            aria-label={ui.m.page.change(player.name)}
            onclick={() => open('pupil')}
          >
            <UserRound /><bdi class="cut">{player.name}</bdi>
          </button>
        {/if}
        {#if canHandIn}<IconButton icon={Send} label={titles.handIn} onclick={() => open('handIn')} />{/if}
        <IconButton
          icon={sound ? Volume2 : VolumeX}
          label={ui.m.settings.sound}
          aria-pressed={sound}
          onclick={() => run('mute')}
        />
        <IconButton icon={Info} label={titles.notices} onclick={() => open('notices')} />
      </header>
    {/snippet}
  </Layout>{/key}

{#if sheet}
  <Sheet title={titles[sheet]} size={sheet === 'notices' ? 'wide' : 'small'} onclose={close}>
    {#if sheet === 'pupil'}<WhoPlays onchosen={close} />
    {:else if sheet === 'handIn'}<HandIn />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <pre class="small" lang="en" tabindex="0" data-home>{notices}</pre>
    {/if}
  </Sheet>
{/if}
{#if ui.view.leaving}<Leaving />{/if}

<style>
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    padding: var(--space-1) var(--space-2) 0 var(--space-4);
  }

  .pupil {
    max-width: 35%;
  }

  header > bdi {
    margin-right: auto;
    font-weight: 800;
  }

  header :global(button.quiet) {
    color: var(--ink);
  }

  pre {
    outline: none;
    font-family: inherit;
    overflow-wrap: anywhere;
    user-select: text;
    white-space: pre-wrap;
  }
</style>
