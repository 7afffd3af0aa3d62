<script lang="ts">
  import { untrack } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import { LIMITS } from '../../shared/reading'
  import type { RoundView } from '../../shared/view'
  import { send } from '../bridge'
  import { IS_MAC, run } from '../commands'
  import { ui } from '../ui.svelte'
  import { solving } from './solving.svelte'
  import { typedCharacter } from './typed'

  /** An input method can hand over a whole sentence. More than this is not a guess. */
  const LONGEST_GUESS = 8
  /** The caret cannot be seen, so it stays at the end. */
  const CARET_KEYS = ['ArrowLeft', 'ArrowUp', 'Home', 'PageUp']

  let { round, description }: { round: RoundView; description: string } = $props()

  // Dead keys and input methods compose text only in a text field, so an invisible one lies over the word.
  let field: HTMLInputElement
  // There, the system's own keyboard would cover the game.
  const touchScreen = new MediaQuery('pointer: coarse')
  const isSolving = $derived(solving.draft !== null)
  const phase = $derived(`${round.id} ${round.outcome} ${round.timer?.paused} ${isSolving}`)
  const isListening = $derived(ui.dialogs.length === 0 && !ui.sheet && !ui.view.leaving)

  // Asking for the focus lays the page out, even when the field has it.
  const focus = (): void => void (document.activeElement === field || field.focus({ preventScroll: true }))
  const isKey = (target: EventTarget | null): boolean =>
    target instanceof HTMLElement && target.dataset.key !== undefined
  const isEnter = (event: KeyboardEvent): boolean =>
    event.key === 'Enter' && !event.repeat && !event.isComposing

  $effect(() => {
    if (phase && untrack(() => ui.dialogs.length === 0)) focus()
  })

  function guessByKey(event: KeyboardEvent): void {
    const character = typedCharacter(event, IS_MAC)
    if (character) {
      event.preventDefault()
      if (!isKey(event.target)) focus()
      if (!event.repeat) send('round:guess', character)
    } else if (isEnter(event) && (event.target === field || isKey(event.target))) {
      if (event.ctrlKey || event.metaKey || !(round.outcome || round.timer?.paused)) return
      event.preventDefault()
      run(round.outcome ? 'newWord' : 'pause')
    }
  }

  /** The field takes the text itself, once it has the focus. */
  function fillByKey(event: KeyboardEvent): void {
    const isInField = event.target === field
    if (event.isComposing) return
    if (typedCharacter(event, IS_MAC) || event.key === 'Backspace') return focus()
    if (event.key === 'Escape') solving.cancel()
    else if (isInField && isEnter(event)) solving.submit()
    else if (!isInField || !CARET_KEYS.includes(event.key)) return
    event.preventDefault()
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isListening) return
    if (event.key === 'Dead' || event.key === 'Process') focus()
    else if (isSolving) fillByKey(event)
    else guessByKey(event)
  }

  function take(isComposing: boolean): void {
    if (isSolving) solving.text = field.value
    if (isSolving || isComposing) return
    const text = field.value.trim()
    field.value = ''
    if (text && text.length <= LONGEST_GUESS && isListening) send('round:guess', text)
  }

  function onbeforeinput(event: InputEvent): void {
    if (!isSolving && !['insertText', 'insertCompositionText'].includes(event.inputType))
      event.preventDefault()
  }

  function onmousedown(event: MouseEvent): void {
    event.preventDefault()
    focus()
  }
</script>

<!-- Before the window's shortcuts, which leave alone a key that was used here. -->
<svelte:window onkeydowncapture={onkeydown} />

<input
  bind:this={field}
  data-home
  aria-label={isSolving ? `${ui.m.play.solve}. ${ui.m.play.solveHint}` : ui.m.play.typeHere}
  aria-describedby="round-in-words"
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  inputmode={touchScreen.current ? 'none' : undefined}
  maxlength={LIMITS.entryCharacters}
  value={isSolving ? solving.text : ''}
  {onbeforeinput}
  {onmousedown}
  oncontextmenu={(event) => event.preventDefault()}
  oninput={(event) => take((event as Event as InputEvent).isComposing)}
  oncompositionend={() => take(false)}
/>
<span id="round-in-words" hidden>{description}</span>

<style>
  /* The doubled selector outranks the style of ordinary fields. */
  input[data-home][data-home] {
    position: absolute;
    inset: 0;
    height: 100%;
    border: 0;
    outline: none;
    background: none;
    color: transparent;
    caret-animation: manual;
    caret-color: transparent;
    cursor: default;
    forced-color-adjust: none;
    text-align: center;
  }

  input::selection {
    background: none;
  }
</style>
