<script lang="ts">
  import type { RestorePoint } from '../../../shared/backups'
  import { ask, send } from '../../bridge'
  import Confirm from '../../components/Confirm.svelte'
  import { moment, playerName } from '../../format'
  import { ui } from '../../ui.svelte'
  import { askToUndoRestore, undoRestore } from '../../undo-restore.svelte'

  let { canUndo, onchange }: { canUndo: boolean; onchange: () => void } = $props()

  const text = $derived(ui.m.backups)
  let isAskingToRestore = $state(false)

  async function answer(channel: 'backup:restore' | 'backup:go-back', confirmed: boolean): Promise<void> {
    isAskingToRestore = false
    undoRestore.point = null
    if (!confirmed) return
    await ask(channel)
    onchange()
  }

  function describe({ time, players, rounds, lists }: RestorePoint): string {
    const when = moment(time, { dateStyle: 'long', timeStyle: 'short' })
    const names = new Intl.ListFormat(ui.view.language).format(players.map(playerName))
    return text.undoText(when, names, text.amounts(rounds, lists))
  }
</script>

<button onclick={() => send('backup:save')}>{text.backUp}</button>
<button onclick={() => (isAskingToRestore = true)}>{text.restore}</button>
{#if canUndo}
  <button onclick={askToUndoRestore}>{text.undo}</button>
{/if}

{#if isAskingToRestore}
  <Confirm
    title={text.restoreTitle}
    text={text.restoreText}
    yes={text.choose}
    onanswer={(confirmed) => answer('backup:restore', confirmed)}
  />
{:else if undoRestore.point}
  <Confirm
    title={text.undoTitle}
    text={describe(undoRestore.point)}
    yes={text.confirmUndo}
    onanswer={(confirmed) => answer('backup:go-back', confirmed)}
  />
{/if}
