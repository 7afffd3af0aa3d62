<!-- @component Makes a class of pasted names, or adds them to one. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { CLASS_NAME_LENGTH, type SchoolClass } from '../../../shared/classes'
  import { hasOneNameALine, MOST_NAMES, nameKey, splitNames } from '../../../shared/names'
  import { PLAYER_NAME_LENGTH } from '../../../shared/ways'
  import { ask, send } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { playerName } from '../../format'
  import { roster } from '../../roster.svelte'
  import { ui } from '../../ui.svelte'

  interface Props {
    schoolClass?: SchoolClass
    initial?: string
    onclose: () => void
    onmade?: () => void
  }

  let { schoolClass, initial = '', onclose, onmade }: Props = $props()

  const text = $derived(ui.m.stats.players.paste)
  const { classes } = $derived(ui.m)
  let typedName = $state('')
  const standIn = $derived(classes.numbered((roster.view?.classes.length ?? 0) + 1))
  const className = $derived(typedName.trim() || standIn)
  const isTaken = $derived(
    !schoolClass && roster.view?.classes.some(({ name }) => nameKey(name) === nameKey(className)),
  )
  let pasted = $state(untrack(() => initial))
  let oneALine = $derived(hasOneNameALine(pasted))

  const names = $derived(splitNames(pasted, oneALine))
  const hasTwoReadings = $derived(names.length !== splitNames(pasted, !oneALine).length)
  const isTooMany = $derived(names.length > MOST_NAMES)
  const { fresh, ...others } = $derived(sortOut(isTooMany ? [] : names))
  const joining = $derived(
    fresh.filter((name) => roster.view?.others.some((each) => nameKey(playerName(each)) === nameKey(name))),
  )

  /** Whole words where that is possible. */
  function shorten(name: string): string {
    if (name.length <= PLAYER_NAME_LENGTH) return name
    const end = name.lastIndexOf(' ', PLAYER_NAME_LENGTH)
    return name.slice(0, end > 0 ? end : PLAYER_NAME_LENGTH)
  }

  function sortOut(wanted: string[]): Record<'fresh' | 'known' | 'twice' | 'shortened', string[]> {
    const sorted: ReturnType<typeof sortOut> = { fresh: [], known: [], twice: [], shortened: [] }
    const known = (schoolClass?.pupils ?? []).map((player) => nameKey(playerName(player)))
    const keys = wanted.map((name) => nameKey(shorten(name)))
    wanted.forEach((whole, place) => {
      const name = shorten(whole)
      const key = nameKey(name)
      sorted[known.includes(key) ? 'known' : keys.indexOf(key) < place ? 'twice' : 'fresh'].push(name)
      if (name !== whole) sorted.shortened.push(name)
    })
    return sorted
  }

  async function add(): Promise<void> {
    if (schoolClass) send('class:add-pupils', { class: schoolClass.id, names: fresh })
    else roster.picked = await ask('class:add', { name: className, names: fresh })
    onmade?.()
    onclose()
  }
</script>

<Sheet title={(schoolClass ? classes.addPupils : classes.newClass).replace('…', '')} {onclose}>
  <div class="columns">
    <div class="stack">
      {#if !schoolClass}<label class="field">
          <span>{classes.name}</span><input
            dir="auto"
            maxlength={CLASS_NAME_LENGTH}
            placeholder={standIn}
            bind:value={typedName}
          />
        </label>{/if}
      <label class="field">
        <span>{text.label}</span>
        <textarea data-home dir="auto" rows="10" spellcheck="false" bind:value={pasted}></textarea>
      </label>
    </div>
    <div class="stack small">
      {#if hasTwoReadings}
        <Check label={text.oneALine} checked={oneALine} onchange={(checked) => (oneALine = checked)} />
      {/if}
      {#if fresh.length > 0}
        <ul class="row" aria-label={text.newPlayers}>
          {#each fresh as name (name)}<li><bdi>{name}</bdi></li>{/each}
        </ul>
      {:else if names.length === 0}
        <p class="soft">{text.hint}</p>
      {/if}
      <div class="stack" role="status">
        {#if isTaken}<p class="error">{classes.taken}</p>{/if}
        {#if joining.length > 0}<p class="soft">{classes.joining(joining.join(', '))}</p>{/if}
        {#if isTooMany}<p class="error">{text.tooMany(MOST_NAMES)}</p>{/if}
        {#each ['twice', 'known', 'shortened'] as const as kind (kind)}
          {#if others[kind].length > 0}
            <p class={kind === 'twice' ? 'error' : 'soft'}>{text[kind](others[kind].join(', '))}</p>
          {/if}
        {/each}
      </div>
    </div>
  </div>
  {#snippet footer()}
    <button onclick={onclose}>{ui.m.common.cancel}</button>
    <button class="primary" disabled={fresh.length === 0 || isTaken} onclick={add}>
      {text.add(fresh.length)}
    </button>
  {/snippet}
</Sheet>

<style>
  .columns {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: var(--space-4);
  }

  .columns > .small {
    padding-top: var(--space-5);
  }

  textarea {
    resize: none;
  }

  ul {
    gap: var(--space-1);
  }

  li {
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
