<!-- @component Who is in a class and its groups, and which list each has. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Plus from '@lucide/svelte/icons/plus'
  import Trash2 from '@lucide/svelte/icons/trash-2'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import BookOpen from '@lucide/svelte/icons/book-open'
  import { SvelteSet } from 'svelte/reactivity'
  import {
    CLASS_NAME_LENGTH,
    emblemOf,
    type Assignment,
    type Group,
    type Pupil,
    type SchoolClass,
  } from '../../../shared/classes'
  import { nameKey } from '../../../shared/names'
  import type { PlayerLabel } from '../../../shared/stats'
  import { ask, send } from '../../bridge'
  import IconButton from '../../components/IconButton.svelte'
  import Prompt from '../../components/Prompt.svelte'
  import { listName, playerName } from '../../format'
  import { pictureAddress } from '../../pictures'
  import { roster } from '../../roster.svelte'
  import { ui } from '../../ui.svelte'
  import Assign from './Assign.svelte'
  import PasteNames from '../stats/PasteNames.svelte'
  import Removed from '../stats/Removed.svelte'
  import Selection from './Selection.svelte'

  let { schoolClass }: { schoolClass: SchoolClass } = $props()

  const { classes: text, common, stats } = $derived(ui.m)
  const { groups, pupils } = $derived(schoolClass)
  const others = $derived(roster.view?.others ?? [])
  const ticked = new SvelteSet<string>()
  const selected = $derived([...pupils, ...others].filter(({ id }) => ticked.has(id)))
  let assigning: Group | null = $state.raw(null)
  let naming: Group | 'new' | null = $state.raw(null)
  let isAdding = $state(false)

  function nameOf(assigned: Assignment | null): string {
    return assigned ? [listName(assigned.list), ...assigned.categories].join(' · ') : ''
  }

  function check(name: string): string | null {
    const alike = naming === schoolClass ? (roster.view?.classes ?? []) : groups
    return alike.some((each) => each !== naming && nameKey(each.name) === nameKey(name)) ? text.taken : null
  }

  async function onname(name: string | null): Promise<void> {
    const named = naming
    naming = null
    if (!name || !named) return
    if (named !== 'new') return send('class:rename', { id: named.id, name })
    const to = await ask('class:add-group', { class: schoolClass.id, name })
    send('class:place', { players: selected.map(({ id }) => id), to })
    ticked.clear()
  }
</script>

{#snippet names(players: (Pupil | PlayerLabel)[], shared: Assignment | null)}
  <ul class="row small">
    {#each players as player (player.id)}
      {const own = $derived('assigned' in player ? nameOf(player.assigned) : '')}
      <li>
        <label class="option">
          <input
            type="checkbox"
            bind:checked={
              () => ticked.has(player.id), (on) => (on ? ticked.add(player.id) : ticked.delete(player.id))
            }
          />
          {#if 'emblem' in player}<img src={pictureAddress(emblemOf(player))} alt="" />{/if}
          <bdi>{playerName(player)}</bdi>
          {#if own !== nameOf(shared)}<bdi class="own cut">{own}</bdi>{/if}
        </label>
      </li>
    {/each}
  </ul>
{/snippet}

{#snippet part(group: Group)}
  {const isWhole = $derived(group === schoolClass)}
  {const members = $derived(pupils.filter((pupil) => (pupil.group ?? schoolClass.id) === group.id))}
  {const title = $derived(isWhole ? text.wholeClass : group.name)}
  <section aria-label={title}>
    <div class="head">
      <h3 class="cut"><bdi>{title}</bdi></h3>
      <button class="small pill" title={text.assignTo(group.name)} onclick={() => (assigning = group)}>
        <BookOpen /><bdi class="cut">{nameOf(group.assigned) || text.assign}</bdi>
      </button>
      <IconButton icon={Pencil} label={text.renameIt(group.name)} onclick={() => (naming = group)} />
      <IconButton
        icon={Trash2}
        label={isWhole ? text.removeClass : text.removeGroup(group.name)}
        onclick={() => send(isWhole ? 'players:remove' : 'class:remove-group', group.id)}
      />
    </div>
    {#if members.length > 0}{@render names(members, group.assigned)}
    {:else if !isWhole}<p class="soft small">{text.emptyGroup}</p>{/if}
  </section>
{/snippet}

<div class="parts stack">
  {#each [schoolClass, ...groups] as group (group.id)}{@render part(group)}{/each}
  <div class="row small">
    <button class="quiet" onclick={() => (isAdding = true)}><UserPlus />{text.addPupils}</button>
    <button class="quiet" onclick={() => (naming = 'new')}><Plus />{text.newGroup}</button>
  </div>
  {#if others.length > 0}
    <details>
      <summary class="soft small">{text.noClass} ({others.length})</summary>
      {@render names(others, null)}
    </details>
  {/if}
  <Removed />
</div>
<Selection {schoolClass} {selected} ondone={() => ticked.clear()} />

{#if assigning}
  <Assign to={[assigning]} assigned={assigning.assigned} onclose={() => (assigning = null)} />
{:else if naming}
  <Prompt
    title={naming === 'new' ? text.newGroup.replace('…', '') : stats.players.rename}
    label={common.name}
    submit={common.save}
    maxlength={CLASS_NAME_LENGTH}
    initial={naming === 'new' ? '' : naming.name}
    {check}
    onanswer={onname}
  />
{:else if isAdding}
  <PasteNames {schoolClass} onclose={() => (isAdding = false)} />
{/if}

<style>
  .parts {
    flex: 1;
    gap: var(--space-2);
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
  }

  section {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }

  .head {
    display: flex;
    align-items: center;
  }

  .head .pill {
    max-width: 55%;
    margin-inline: var(--space-3) auto;
  }

  ul {
    gap: var(--space-1);
    margin-block: var(--space-1);
  }

  .option {
    min-height: 2rem;
    padding: 0 var(--space-2);
  }

  img {
    width: 1.25rem;
    height: 1.25rem;
  }

  .own {
    max-width: 9rem;
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
