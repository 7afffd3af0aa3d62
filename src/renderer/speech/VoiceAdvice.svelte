<!-- @component Says how to get a voice on this system, if the words in play have none. -->
<script lang="ts">
  import { IS_MAC } from '../commands'
  import { languageName } from '../format'
  import { ui } from '../ui.svelte'
  import { speech } from './speech.svelte'

  const SYSTEM = IS_MAC ? 'mac' : navigator.userAgent.includes('Windows') ? 'windows' : 'linux'

  /** `lead` is other advice that comes first. */
  let { language = ui.view.round?.language ?? ui.view.language, lead }: { language?: string; lead?: string } =
    $props()

  const { noVoice } = $derived(ui.m.play)
</script>

{#if !speech.canSay(language)}
  {#if lead}<p class="small">{lead}</p>{/if}
  <p class="soft small" data-testid="voice-advice">
    {noVoice.title(languageName(language))}
    {noVoice[ui.view.lock === 'on' ? 'pupil' : SYSTEM]}
  </p>
{/if}

<style>
  p {
    user-select: text;
  }
</style>
