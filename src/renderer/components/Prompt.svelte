<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { ui } from '../ui.svelte'
  import Sheet from './Sheet.svelte'

  interface Props {
    title: string
    label: string
    submit: string
    maxlength: number
    initial?: string
    /** Says what is wrong with an answer, if anything. */
    check?: (text: string) => string | null
    /** Null when cancelled. */
    onanswer: (text: string | null) => void
    children?: Snippet
  }

  let { title, label, submit, maxlength, initial = '', check, onanswer, children }: Props = $props()

  const id = $props.id()
  let text = $state(untrack(() => initial))
  const problem = $derived(check?.(text.trim()))

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    onanswer(text.trim())
  }
</script>

<Sheet {title} size="small" onclose={() => onanswer(null)}>
  <form {id} class="stack" {onsubmit}>
    {@render children?.()}
    <label class="field">
      <span>{label}</span>
      <input
        data-home
        dir="auto"
        {maxlength}
        bind:value={text}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  </form>
  {#snippet footer()}
    <button onclick={() => onanswer(null)}>{ui.m.common.cancel}</button>
    <button class="primary" form={id} disabled={!text.trim() || Boolean(problem)}>{submit}</button>
  {/snippet}
</Sheet>
