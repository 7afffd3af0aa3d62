<script lang="ts">
  import type { StatsView } from '../../../shared/stats'
  import { ask, send } from '../../bridge'
  import Confirm from '../../components/Confirm.svelte'
  import { playerName } from '../../format'
  import { ui } from '../../ui.svelte'
  import BackupActions from './BackupActions.svelte'

  let { stats, onchange }: { stats: StatsView; onchange: () => void } = $props()

  const id = $props.id()
  const text = $derived(ui.m.stats.data)
  const isEmpty = $derived(stats.won + stats.lost === 0)
  const lastReset = $derived(stats.resets.at(-1))
  let isAsking = $state(false)

  async function change(channel: 'stats:reset' | 'stats:undo-reset'): Promise<void> {
    isAsking = false
    await ask(channel)
    onchange()
  }
</script>

<div class="row small">
  <button disabled={isEmpty} onclick={() => send('stats:export')}>{text.export}</button>
  <BackupActions canUndo={stats.canUndoRestore} {onchange} />
  <button disabled={isEmpty} onclick={() => (isAsking = true)}>{text.reset}</button>
</div>
{#if lastReset}
  <div class="row small undo">
    <button aria-describedby={id} onclick={() => change('stats:undo-reset')}>{text.undoReset}</button>
    <p {id} class="soft">
      {text.undoBrings(ui.m.stats.tally(lastReset.won, lastReset.lost))}
      {#if stats.resets.length > 1}{text.earlierResets(stats.resets.length - 1)}{/if}
    </p>
  </div>
{/if}

{#if isAsking}
  <Confirm
    title={text.resetTitle(playerName(ui.view.player))}
    text={text.resetText(ui.m.stats.tally(stats.won, stats.lost))}
    yes={text.reset}
    onanswer={(confirmed) => (confirmed ? change('stats:reset') : (isAsking = false))}
  />
{/if}

<style>
  .undo p {
    flex: 1 1 16rem;
  }
</style>
