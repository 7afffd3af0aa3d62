<script lang="ts">
  import { LIMITS } from '../../../shared/reading'
  import { send } from '../../bridge'
  import Prompt from '../../components/Prompt.svelte'
  import { ui } from '../../ui.svelte'

  const { play } = $derived(ui.m)
  const pattern = $derived(ui.view.round?.cells.map((cell) => cell.text || '_').join('\u2009') ?? '')

  // The timer can end the round while this is open.
  $effect(() => {
    if (ui.view.round?.outcome) ui.close()
  })

  function onanswer(word: string | null): void {
    ui.close()
    if (word) send('round:solve', word)
  }
</script>

<Prompt
  title={play.solve}
  label={play.solveHint}
  submit={play.solveSubmit}
  maxlength={LIMITS.entryCharacters}
  {onanswer}
>
  <p dir={ui.view.round?.rightToLeft ? 'rtl' : 'ltr'} aria-hidden="true">{pattern}</p>
</Prompt>

<style>
  p {
    font-size: var(--text-xl);
    font-weight: 800;
    text-align: center;
    white-space: pre-wrap;
  }
</style>
