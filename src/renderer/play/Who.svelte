<!-- @component Stands in place of the game between two pupils' turns. -->
<script lang="ts">
  import LockKeyhole from '@lucide/svelte/icons/lock-keyhole'
  import School from '@lucide/svelte/icons/school'
  import X from '@lucide/svelte/icons/x'
  import { emblemOf } from '../../shared/classes'
  import { nameKey } from '../../shared/names'
  import { send } from '../bridge'
  import { run } from '../commands'
  import IconButton from '../components/IconButton.svelte'
  import Notices from '../components/Notices.svelte'
  import { takeFocus } from '../focus'
  import { listName, playerName } from '../format'
  import { lock } from '../lock.svelte'
  import { pictureAddress } from '../pictures'
  import { roster } from '../roster.svelte'
  import { ui } from '../ui.svelte'

  roster.follow()

  const id = $props.id()
  const { classes: text, play, ways } = $derived(ui.m)
  const { list, mode } = $derived(ui.view.asksWho ?? { list: null, mode: null })
  const wanted = $derived([list && listName(list), mode && ways.modes[mode].name].filter(Boolean).join(' · '))
  const classes = $derived(roster.view?.classes ?? [])
  const others = $derived(roster.view?.others ?? [])
  let showsOthers = $state(false)
  const players = $derived(
    showsOthers ? others.map((each, emblem) => ({ ...each, emblem })) : (roster.shown?.pupils ?? []),
  )
  let tiles: HTMLElement | undefined = $state()

  function pick(classId: string | null): void {
    showsOthers = classId === null
    roster.picked = classId
  }

  /** A letter goes to the next name that starts with it. */
  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ui.dialogs.length > 0 || ctrlKey || metaKey || !/^\p{L}$/u.test(key)) return
    const fitting = [...(tiles?.querySelectorAll('button') ?? [])].filter(({ innerText }) =>
      nameKey(innerText).normalize('NFD').startsWith(nameKey(key).normalize('NFD')),
    )
    const at = fitting.findIndex((tile) => tile === document.activeElement)
    fitting[(at + 1) % fitting.length]?.focus()
  }
</script>

<svelte:window {onkeydown} />

<main data-testid="who">
  <header>
    <!-- The heading takes the focus, so that the Enter which led here cannot also choose a name. -->
    <h1 {id} data-home tabindex="-1" {@attach (heading) => (ui.sheet ? undefined : takeFocus(heading))}>
      {play.whoPlays}
    </h1>
    {#if wanted}
      <p class="row wanted small">
        <bdi class="cut">{wanted}</bdi>
        <IconButton icon={X} label={text.ownWords} onclick={() => send('players:plain-start')} />
      </p>
    {/if}
  </header>
  {#if ui.dialogs.length === 0}<Notices />{/if}
  <ul aria-labelledby={id} class={{ few: players.length <= 15 }} bind:this={tiles}>
    {#each players as player (player.id)}
      <li>
        <button onclick={() => send('players:choose', player.id)}>
          <img src={pictureAddress(emblemOf(player))} alt="" draggable="false" />
          <bdi
            style:--letters={Math.max(
              ...player.name.split(/[ -]/).map(({ length }) => length),
              player.name.length / 2,
              1,
            )}
          >
            {playerName(player)}
          </bdi>
        </button>
      </li>
    {/each}
  </ul>
  <footer class="row small">
    {#if classes.length > 1 || showsOthers}
      {#each classes as each (each.id)}
        {const isShown = $derived(!showsOthers && each.id === roster.shown?.id)}
        <button class={{ primary: isShown }} aria-pressed={isShown} onclick={() => pick(each.id)}>
          <bdi>{each.name}</bdi>
        </button>
      {/each}
    {/if}
    {#if others.length > 1}
      <button class={showsOthers ? 'primary' : 'quiet'} aria-pressed={showsOthers} onclick={() => pick(null)}>
        {text.noClass}
      </button>
    {:else if others[0]}
      {const other = $derived(others[0])}
      <button class="quiet" onclick={() => send('players:choose', other.id)}>
        {other.name ? play.playAs(other.name) : text.playUnnamed}
      </button>
    {/if}
    <button class="quiet teacher" onclick={() => run('class')}>
      {#if lock.isOn}<LockKeyhole />{:else}<School />{/if}{ui.m.menu.commands.class}
    </button>
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    background: linear-gradient(var(--accent-wash), var(--paper) 70%);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    min-height: 2.75rem;
  }

  header,
  footer {
    margin-top: auto;
  }

  h1 {
    flex: none;
    outline: none;
    font-size: var(--text-xl);
  }

  .wanted {
    flex-wrap: nowrap;
    gap: 0;
    min-width: 0;
    padding-left: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--raised);
    font-weight: 800;
  }

  ul {
    --tile: 6rem;
    --picture: 2.6rem;

    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fit, minmax(var(--tile), calc(var(--tile) * 1.05)));
    place-content: safe center;
    gap: var(--space-2);
    width: min(100%, 56rem);
    margin-inline: auto;
    padding: var(--space-1);
    overflow-y: auto;
  }

  .few {
    --tile: 8rem;
    --picture: 4.5rem;

    font-size: var(--text-l);
  }

  li button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: calc(var(--picture) + 2.7em);
    padding: 0;
    border-color: var(--edge-line);
    border-bottom-width: var(--lip);
    border-radius: var(--radius-l);
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  li button:hover {
    border-color: var(--accent);
  }

  img {
    width: var(--picture);
    height: var(--picture);
  }

  /* A long name gets smaller before it breaks. */
  li bdi {
    font-size: clamp(0.78em, var(--tile) * 1.25 / var(--letters), 1em);
    line-height: 1.05;
  }

  .teacher {
    margin-left: auto;
  }
</style>
