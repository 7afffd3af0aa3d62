<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import { PLAYER_NAME_LENGTH } from '../../../shared/ways'
  import { send } from '../../bridge'
  import Prompt from '../../components/Prompt.svelte'
  import { playerName } from '../../format'
  import { ui } from '../../ui.svelte'

  const { common } = $derived(ui.m)
  const text = $derived(ui.m.stats.players)
  const { player, players } = $derived(ui.view)
  let asking: 'add' | 'rename' | null = $state(null)

  function check(name: string): string | null {
    const others = players.filter(({ id }) => asking === 'add' || id !== player.id)
    return others.some((other) => playerName(other) === name) ? text.taken : null
  }

  function onanswer(name: string | null): void {
    if (name && asking) send(`players:${asking}`, name)
    asking = null
  }
</script>

<div class="row small" role="group" aria-label={text.player}>
  {#each players as each (each.id)}
    {const isCurrent = $derived(each.id === player.id)}
    <button
      class={{ primary: isCurrent }}
      aria-pressed={isCurrent}
      onclick={() => send('players:choose', each.id)}
    >
      <bdi>{playerName(each)}</bdi>
    </button>
  {/each}
  <button class="quiet" onclick={() => (asking = 'rename')}>{text.rename}</button>
  <button class="quiet" onclick={() => (asking = 'add')}><UserPlus />{text.add}</button>
</div>

{#if asking}
  <Prompt
    title={text[asking]}
    label={common.name}
    submit={common.save}
    maxlength={PLAYER_NAME_LENGTH}
    initial={asking === 'rename' ? player.name : ''}
    {check}
    {onanswer}
  />
{/if}
