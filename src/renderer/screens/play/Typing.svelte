<script lang="ts">
  import { untrack } from 'svelte'
  import type { RoundView } from '../../../shared/view'
  import { send } from '../../bridge'
  import { IS_MAC, run } from '../../commands'
  import { ui } from '../../ui.svelte'
  import { typedCharacter } from './typed'

  /** An input method can hand over a whole sentence. More than this is not a guess. */
  const LONGEST_GUESS = 8

  let { round, description }: { round: RoundView; description: string } = $props()

  // Dead keys and input methods compose text only in a text field, so an invisible one lies over the word.
  let field: HTMLInputElement
  const phase = $derived(`${round.id} ${round.outcome} ${round.timer?.paused}`)
  const isListening = $derived(ui.dialogs.length === 0 && !ui.sheet && !ui.view.loading && !ui.view.leaving)

  $effect(() => {
    if (phase && untrack(() => ui.dialogs.length === 0)) field.focus({ preventScroll: true })
  })

  function onkeydown(event: KeyboardEvent): void {
    if (!isListening) return
    const character = typedCharacter(event, IS_MAC)
    const isOnKeys = event.target instanceof HTMLElement && event.target.dataset.key !== undefined
    if (character) {
      event.preventDefault()
      if (!isOnKeys) field.focus({ preventScroll: true })
      if (!event.repeat) send('round:guess', character)
    } else if (event.key === 'Dead' || event.key === 'Process') {
      field.focus({ preventScroll: true })
    } else if (
      event.key === 'Enter' &&
      !event.repeat &&
      !event.isComposing &&
      (event.target === field || isOnKeys)
    ) {
      if (event.ctrlKey || event.metaKey || !(round.outcome || round.timer?.paused)) return
      event.preventDefault()
      run(round.outcome ? 'newWord' : 'pause')
    }
  }

  function submit(): void {
    const text = field.value.trim()
    field.value = ''
    if (text && text.length <= LONGEST_GUESS && isListening) send('round:guess', text)
  }

  function onbeforeinput(event: InputEvent): void {
    if (!['insertText', 'insertCompositionText'].includes(event.inputType)) event.preventDefault()
  }
</script>

<svelte:window {onkeydown} />

<input
  bind:this={field}
  data-home
  aria-label={ui.m.play.typeHere}
  aria-describedby="round-in-words"
  autocomplete="off"
  {onbeforeinput}
  oninput={(event) => (event as Event as InputEvent).isComposing || submit()}
  oncompositionend={submit}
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
</style>
