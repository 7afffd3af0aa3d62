<!-- @component Gives what was played under one name to another. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Visit } from '../../../shared/classes'
  import type { PlayerLabel } from '../../../shared/stats'
  import { ask } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { listName, moment, playerName } from '../../format'
  import { roster } from '../../roster.svelte'
  import { ui } from '../../ui.svelte'

  let { from, onclose }: { from: PlayerLabel; onclose: (news?: string) => void } = $props()

  const { classes, common, ways } = $derived(ui.m)
  const text = $derived(classes.wrongName)
  const places = $derived([
    ...(roster.view?.classes ?? []),
    { id: '', name: classes.noClass, pupils: roster.view?.others ?? [] },
  ])
  const loading = ask(
    'players:visits',
    untrack(() => from.id),
  )
  let ticked: Visit[] = $state.raw([])
  let to: PlayerLabel | undefined = $state.raw()
  const attempts = $derived(ticked.flatMap((visit) => visit.attempts))

  function when(time: number): string {
    const style = {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    } as const
    return moment(time, style)
  }

  async function move(): Promise<void> {
    if (!to) return
    const moved = await ask('players:move-attempts', { from: from.id, to: to.id, attempts })
    onclose(text.moved(moved, playerName(to)))
  }
</script>

{#await loading then visits}
  <Sheet title={text.title(playerName(from))} onclose={() => onclose()}>
    <p class="soft small">{visits.length > 0 ? text.how : text.nothing}</p>
    {#each visits as visit (visit)}
      <label class="check small">
        <input type="checkbox" value={visit} bind:group={ticked} />
        <b>{when(visit.time)}</b>
        <bdi class="cut">{listName(visit.list)}</bdi>
        <span class="soft">
          {[ways.modes[visit.mode].name, visit.atHome && text.atHome, text.tries(visit.attempts.length)]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </label>
    {/each}
    {#snippet footer()}
      <label class="row">
        {text.really}
        <select bind:value={to}>
          <option value={undefined}></option>
          {#each places as { id, name, pupils } (id)}
            <optgroup label={name}>
              {#each pupils.filter((each) => each.id !== from.id) as pupil (pupil.id)}
                <option value={pupil}>{playerName(pupil)}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </label>
      <button onclick={() => onclose()}>{common.cancel}</button>
      <button class="primary" disabled={!to || attempts.length === 0} onclick={move}>{text.move}</button>
    {/snippet}
  </Sheet>
{/await}

<style>
  p {
    margin-bottom: var(--space-2);
  }

  .check {
    min-height: 2.25rem;
    border-top: 1px solid var(--line);
  }

  b {
    flex: 0 0 10.5rem;
  }

  span {
    flex: none;
    margin-left: auto;
  }

  .row {
    margin-right: auto;
  }

  .row select {
    width: 11rem;
  }
</style>
