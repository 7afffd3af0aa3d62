<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { builtInLanguage, DICTIONARY_ID, type ListLabel } from '../../../shared/lists'
  import { EVIL_ROOM, PLAYER_NAME_LENGTH, TEAM_LIMITS, type Mode, type WayChoice } from '../../../shared/ways'
  import { ask } from '../../bridge'
  import Choice from '../../components/Choice.svelte'
  import IconButton from '../../components/IconButton.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { listName, listNameWithWarning } from '../../format'
  import { ui } from '../../ui.svelte'

  /** A list up to this long is played whole. From a longer one, the teams get this many words to start with. */
  const TEAM_WORDS = { whole: 30, otherwise: 12 }

  interface Props {
    mode: Exclude<Mode, 'solo' | 'practice'>
    onstart: (choice: WayChoice) => void
    onclose: () => void
  }

  let { mode, onstart, onclose }: Props = $props()

  const id = $props.id()
  const { ways, common } = $derived(ui.m)
  const defaultName = $derived(mode === 'duel' ? ways.duel.player : ways.teams.team)

  let list: (ListLabel & { size: number }) | undefined = $state.raw()
  let dailyLanguages: string[] = $state.raw([])
  let language = $state('en')
  let names = $state(['', ''])
  let words = $state(1)
  let source: 'list' | 'dictionary' = $state('list')

  async function load(): Promise<void> {
    const [details, library] = await Promise.all([ask('lists:details', ui.view.chosenList), ask('lists:all')])
    if (!details) return onclose()
    const size = await ask('lists:count', { id: details.id, filter: details.filter })
    dailyLanguages = library.builtIn.flatMap((each) => builtInLanguage(each.id) ?? [])
    language =
      mode !== 'daily' || dailyLanguages.includes(details.language) ? details.language : ui.view.language
    words = size <= TEAM_WORDS.whole ? size : TEAM_WORDS.otherwise
    // When the computer guesses, the dictionary's words are never shown, and it plays far better with them.
    if (mode === 'computer' && details.language === 'en') source = 'dictionary'
    list = { id: details.id, name: details.name, size }
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    const filled = names.map((name, index) => name.trim() || defaultName(index + 1))
    if (mode === 'daily') onstart({ mode, language })
    else if (mode === 'duel') onstart({ mode, language, names: filled })
    else if (mode === 'teams') onstart({ mode, words, names: filled })
    else onstart({ mode, dictionary: source === 'dictionary' })
  }

  void load()
</script>

{#if list}
  {const hasNames = $derived(mode === 'duel' || mode === 'teams')}
  <Sheet title={ways.modes[mode].name} size="small" {onclose}>
    <form {id} class="stack" {onsubmit}>
      <p>{mode === 'evil' ? ways.evil.warning : ways.modes[mode].about}</p>
      {#each hasNames ? names : [], index}
        <div class="name">
          <input
            dir="auto"
            data-home={index === 0 ? '' : undefined}
            aria-label={defaultName(index + 1)}
            placeholder={defaultName(index + 1)}
            maxlength={PLAYER_NAME_LENGTH}
            bind:value={names[index]}
          />
          {#if names.length > TEAM_LIMITS.least}
            <IconButton
              icon={X}
              label={ways.teams.remove(names[index] || defaultName(index + 1))}
              onclick={() => names.splice(index, 1)}
            />
          {/if}
        </div>
      {/each}
      {#if mode === 'teams'}
        {#if names.length < TEAM_LIMITS.most}
          <button type="button" onclick={() => names.push('')}><Plus />{ways.teams.add}</button>
        {/if}
        <label class="field">
          <span>{ways.teams.howMany} ({listName(list)})</span>
          <input
            type="number"
            required
            min="1"
            max={Math.min(list.size, TEAM_LIMITS.words)}
            bind:value={words}
          />
        </label>
      {:else if mode === 'daily' || mode === 'duel'}
        <LanguageSelect
          value={language}
          codes={mode === 'daily' ? dailyLanguages : undefined}
          onchange={(code) => (language = code)}
        />
      {:else if list.id !== DICTIONARY_ID}
        {#if mode === 'evil' && list.size < EVIL_ROOM}<p class="soft small">
            {ways.evil.tooSmall(list.size)}
          </p>{/if}
        <Choice
          label={ways.wordsFrom}
          values={['list', 'dictionary']}
          labels={{ list: listName(list), dictionary: listNameWithWarning({ id: DICTIONARY_ID, name: '' }) }}
          value={source}
          onchange={(value) => (source = value)}
        />
      {/if}
    </form>
    {#snippet footer()}
      <button onclick={onclose}>{ways.back}</button>
      <button class="primary" form={id} data-home={hasNames ? undefined : ''}>{common.start}</button>
    {/snippet}
  </Sheet>
{/if}

<style>
  form {
    gap: var(--space-2);
  }

  .name {
    display: flex;
    gap: var(--space-1);
  }
</style>
