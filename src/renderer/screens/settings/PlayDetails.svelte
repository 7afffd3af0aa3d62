<script lang="ts">
  import { builtInLanguage } from '../../../shared/lists'
  import { rulesOf } from '../../../shared/rules'
  import {
    CLUE_CHOICES,
    KEY_CASES,
    KEY_ORDERS,
    MISS_LIMITS,
    RULE_SETS,
    VOICE_CHOICES,
    WORD_LEVELS,
    type Switch,
  } from '../../../shared/settings'
  import { ask } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import Choice from '../../components/Choice.svelte'
  import LanguageSelect from '../../components/LanguageSelect.svelte'
  import Select from '../../components/Select.svelte'
  import { ui } from '../../ui.svelte'
  import { bound } from './bound'

  const TIMERS = [0, 15, 30, 45, 60, 90, 120, 180, 300]
  const LIMITS = Array.from(
    { length: MISS_LIMITS.most - MISS_LIMITS.least + 1 },
    (_, step) => MISS_LIMITS.least + step,
  )

  const text = $derived(ui.m.settings)
  const { settings } = $derived(ui.view)
  const rules = $derived(rulesOf(settings))

  let languages: string[] = $state.raw([])
  void ask('lists:all').then(
    ({ builtIn }) => (languages = builtIn.flatMap(({ id }) => builtInLanguage(id) ?? [])),
  )

  const timerLabel = (seconds: number): string =>
    seconds === 0 ? text.noTimer : seconds % 60 === 0 ? text.minutes(seconds / 60) : text.seconds(seconds)
</script>

{#snippet check(name: Switch, label: string)}
  <Check {label} checked={settings[name]} onchange={bound(name).onchange} />
{/snippet}

<div class="stack">
  <Choice label={text.wordLevel} values={WORD_LEVELS} labels={text.wordLevels} {...bound('wordLevel')} />
  <Choice label={text.clues} values={CLUE_CHOICES} labels={text.clueChoices} {...bound('clues')} />
  <LanguageSelect
    label={text.clueLanguage}
    automatic={text.interfaceLanguage}
    codes={languages}
    value={settings.clueLanguage ?? ''}
    onchange={(code) => bound('clueLanguage').onchange(code || null)}
  />
  <Choice label={text.voice} values={VOICE_CHOICES} labels={text.voiceChoices} {...bound('voice')} />
  {@render check('sound', text.sound)}
</div>
<div class="stack">
  <Choice label={text.rules} values={RULE_SETS} labels={text.ruleSets} {...bound('ruleSet')} />
  {#if settings.ruleSet === 'custom'}
    <Select
      label={text.missLimit}
      options={LIMITS.map((value) => ({ value, label: String(value) }))}
      {...bound('customMissLimit')}
    />
    {@render check('customRepeatCosts', text.repeatCosts)}
  {:else}
    <p class="soft small">{text.describeRules(rules.missLimit, rules.repeatCosts)}</p>
  {/if}
  <Select
    label={text.timer}
    options={TIMERS.map((value) => ({ value, label: timerLabel(value) }))}
    {...bound('timerSeconds')}
  />
  <Choice label={text.keyOrder} values={KEY_ORDERS} labels={text.keyOrders} {...bound('keyOrder')} />
  <Choice label={text.keyCase} values={KEY_CASES} labels={text.keyCases} {...bound('keyCase')} />
  {@render check('accentsAreKeys', text.accentsAreKeys)}
  <p class="soft small">{text.fromNextWord}</p>
</div>
