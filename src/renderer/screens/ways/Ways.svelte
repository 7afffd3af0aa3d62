<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import Ghost from '@lucide/svelte/icons/ghost'
  import Smile from '@lucide/svelte/icons/smile'
  import Sprout from '@lucide/svelte/icons/sprout'
  import Trophy from '@lucide/svelte/icons/trophy'
  import Users from '@lucide/svelte/icons/users'
  import type { Component } from 'svelte'
  import type { Mode, WayChoice } from '../../../shared/ways'
  import { send } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { ui } from '../../ui.svelte'
  import Setup from './Setup.svelte'

  const ICONS: Record<Mode, Component> = {
    solo: Smile,
    practice: Sprout,
    daily: CalendarDays,
    evil: Ghost,
    duel: Users,
    teams: Trophy,
    computer: Bot,
  }

  const { ways } = $derived(ui.m)
  let settingUp: Exclude<Mode, 'solo' | 'practice'> | null = $state(null)

  function start(choice: WayChoice): void {
    send('way:start', choice)
    ui.close()
  }

  function choose(mode: Mode): void {
    if (mode !== 'solo' && mode !== 'practice') settingUp = mode
    else if (mode === ui.view.way.mode) ui.close()
    else start({ mode })
  }
</script>

<Sheet title={ways.title}>
  <div class="ways">
    {#each Object.keys(ICONS) as Mode[] as mode (mode)}
      {const Icon = $derived(ICONS[mode])}
      {const isCurrent = $derived(mode === ui.view.way.mode)}
      <button
        class={mode}
        aria-current={isCurrent}
        data-home={isCurrent ? '' : undefined}
        onclick={() => choose(mode)}
      >
        <span class="icon"><Icon /></span>
        <span>
          <strong>{ways.modes[mode].name}</strong>
          <span class="soft small">{ways.modes[mode].about}</span>
        </span>
      </button>
    {/each}
  </div>
</Sheet>

{#if settingUp}
  <Setup mode={settingUp} onstart={start} onclose={() => (settingUp = null)} />
{/if}

<style>
  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-3);
  }

  button {
    justify-content: start;
    gap: var(--space-3);
    min-height: 5rem;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-l);
    text-align: start;
  }

  .solo {
    grid-column: 1 / -1;
  }

  [aria-current='true'] {
    border-color: var(--accent);
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 1.4rem;
  }

  [aria-current='true'] .icon {
    background: var(--accent);
    color: var(--on-accent);
  }

  strong {
    display: block;
    margin-bottom: var(--space-1);
    font-size: 1.125rem;
    font-weight: 800;
  }

  .soft {
    font-weight: 600;
  }
</style>
