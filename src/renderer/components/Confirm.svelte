<script lang="ts">
  import { ui } from '../ui.svelte'
  import Sheet from './Sheet.svelte'

  interface Props {
    title: string
    text: string
    yes: string
    no?: string
    onanswer: (confirmed: boolean) => void
  }

  let { title, text, yes, no, onanswer }: Props = $props()
</script>

<Sheet {title} size="small" onclose={() => onanswer(false)}>
  <p>{text}</p>
  {#snippet footer()}
    <button data-home onclick={() => onanswer(false)}>{no ?? ui.m.common.cancel}</button>
    <button class="primary" onclick={() => onanswer(true)}>{yes}</button>
  {/snippet}
</Sheet>
