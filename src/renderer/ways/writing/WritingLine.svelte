<!-- @component The line on which a word is written, with its clue, its voice and the keys. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right'
  import type { Snippet } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import { clueParts } from '../../../shared/clue-parts'
  import { LIMITS } from '../../../shared/reading'
  import type { Prompt } from '../../../shared/writing'
  import { send } from '../../bridge'
  import { IS_MAC } from '../../commands'
  import Foreground from '../../play/Foreground.svelte'
  import Message from '../../play/Message.svelte'
  import Pictures from '../../play/Pictures.svelte'
  import { toneOf, writtenIn } from '../../play/round-text'
  import Sign from '../../play/Sign.svelte'
  import { textScale } from '../../play/text-scale'
  import { typedCharacter } from '../../play/typed'
  import { speech } from '../../speech/speech.svelte'
  import { ui } from '../../ui.svelte'
  import Dictation from './Dictation.svelte'
  import WritingKeys from './WritingKeys.svelte'

  interface Props {
    prompt: Prompt
    text: string
    hear: 'practice:hear' | 'test:hear'
    /** What to do, until there is an answer to something else. */
    hint: string
    submitLabel: string
    onsubmit: (written: string) => void
    /** The buttons on the sign. */
    children: Snippet
    /** Lies over the line. */
    cover?: Snippet
  }

  let { prompt, text = $bindable(), hear, hint, submitLabel, onsubmit, children, cover }: Props = $props()

  const { writing, play } = $derived(ui.m)
  const { reply } = $derived(ui.view)
  const { pictures, text: clue } = $derived(clueParts(prompt.clue))
  const id = $derived(prompt.id)
  // There, the system's own keyboard would cover the game, and suggest the word.
  const touchScreen = new MediaQuery('pointer: coarse')
  const isUnsaid = $derived(!prompt.clue && !ui.view.settings.sound && speech.canSay(prompt.language))
  let isCapsLocked = $state(false)
  const advice = $derived(isUnsaid ? writing.muted : isCapsLocked ? writing.capsLock : null)
  let field: HTMLInputElement
  const focus = (): void => field.focus({ preventScroll: true })

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const written = text.trim()
    if (!written) return
    text = ''
    focus()
    onsubmit(written)
  }

  function onkeydown(event: KeyboardEvent): void {
    if (ui.dialogs.length === 0 && (typedCharacter(event, IS_MAC) || event.key === 'Dead')) focus()
  }

  function answerCapitals(list: string, capitalsAreStyle: boolean): void {
    send('lists:options', { id: list, capitalsAreStyle })
  }

  $effect(() => {
    if (id && ui.dialogs.length === 0) focus()
  })
</script>

<svelte:window
  onkeydowncapture={onkeydown}
  onkeyup={(event) => (isCapsLocked = event.getModifierState('CapsLock'))}
/>

<Sign side="end">{@render children()}</Sign>
{#if prompt.askCapitalsOf}
  {const list = $derived(prompt.askCapitalsOf)}
  <Sign side="start" isWide>
    <div class="stack question" role="group" aria-labelledby="capitals">
      <p id="capitals">{writing.capitals.question}</p>
      <button onclick={() => answerCapitals(list, false)}>{writing.capitals.count}</button>
      <button onclick={() => answerCapitals(list, true)}>{writing.capitals.style}</button>
    </div>
  </Sign>
{/if}
<Foreground>
  <form onsubmit={submit}>
    <input
      bind:this={field}
      bind:value={text}
      data-home
      data-testid="writing"
      aria-label={writing.field}
      aria-describedby="writing-clue"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      inputmode={touchScreen.current ? 'none' : undefined}
      maxlength={2 * LIMITS.entryCharacters}
      style:--length={text.length || 1}
      {...{ autocorrect: 'off', writingsuggestions: 'false' }}
      {...writtenIn(prompt.language, prompt.rightToLeft)}
    />
    {@render cover?.()}
    <button class="primary" aria-label={submitLabel} title={submitLabel}><ArrowRight /></button>
  </form>
  <Pictures {pictures} />
  <div class="clue">
    <p
      id="writing-clue"
      data-testid="clue"
      dir="auto"
      aria-live="polite"
      style:font-size="{textScale(clue, 90)}em"
    >
      {clue}
    </p>
    <Dictation {prompt} {hear} />
  </div>
  <Message
    text={advice && (!reply || reply.kind === 'right')
      ? advice
      : reply
        ? play.replies[reply.kind](reply.text)
        : hint}
    tone={toneOf(reply)}
    spoken=""
  />
  {#snippet keys()}<WritingKeys {prompt} {text} onchange={(changed) => (text = changed)} />{/snippet}
</Foreground>

<style>
  form {
    container-type: inline-size;
    position: relative;
    display: flex;
    grid-area: word;
    place-self: end center;
    align-items: center;
    gap: var(--space-2);
    width: min(30rem, 100%);
    height: calc(var(--word-size) * 1.3);
    margin-top: var(--space-1);
    padding-inline: var(--space-4) var(--space-2);
    border: var(--border) solid var(--edge-line);
    border-radius: var(--radius-l);
    background: var(--raised);
  }

  form:has(input:focus) {
    border-color: var(--accent);
  }

  /* The doubled selector outranks the style of ordinary fields. */
  input[data-home][data-home] {
    height: 76%;
    padding: 0;
    contain: strict;
    border: 0;
    border-bottom: var(--border) dashed var(--edge-line);
    border-radius: 0;
    outline: none;
    background: none;
    /* A long phrase stays in sight, to be read over. */
    font-size: clamp(0.8rem, (100cqi - 4rem) * 1.75 / var(--length), var(--word-size) * 0.68);
    font-weight: 800;
    text-align: center;
    caret-animation: manual;
    caret-color: var(--accent);
  }

  .primary {
    flex: none;
    width: 3rem;
    height: 3rem;
    padding: 0;
    border-radius: 50%;
    font-size: var(--text-l);
  }

  .clue {
    display: flex;
    grid-area: clue;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
    contain: size;
    font-size: var(--clue-size);
  }

  .clue p {
    max-height: 100%;
    overflow: auto;
    padding-block: 0.08em;
    font-weight: 700;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .question {
    gap: var(--space-1);
    font-weight: 700;
  }

  @container window (width < 44rem) {
    .clue {
      flex-wrap: wrap;
      gap: var(--space-1);
      contain: inline-size;
      text-align: center;
    }
  }
</style>
