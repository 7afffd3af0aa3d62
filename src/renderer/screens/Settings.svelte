<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { rulesOf } from '../../shared/rules'
  import { SCENES } from '../../shared/scenes'
  import {
    CLUE_CHOICES,
    INTERFACE_LANGUAGES,
    KEY_ORDERS,
    MISS_LIMITS,
    RULE_SETS,
    THEMES,
    type Settings,
  } from '../../shared/settings'
  import { send } from '../bridge'
  import Check from '../components/Check.svelte'
  import Choice from '../components/Choice.svelte'
  import Select from '../components/Select.svelte'
  import Sheet from '../components/Sheet.svelte'
  import { languageName } from '../format'
  import Scene from '../scenes/Scene.svelte'
  import { ui } from '../ui.svelte'

  const TIMERS = [0, 15, 30, 45, 60, 90, 120, 180, 300]
  const LIMITS = Array.from(
    { length: MISS_LIMITS.most - MISS_LIMITS.least + 1 },
    (_, step) => MISS_LIMITS.least + step,
  )

  const text = $derived(ui.m.settings)
  const { settings } = $derived(ui.view)
  const rules = $derived(rulesOf(settings))

  const timerLabel = (seconds: number): string =>
    seconds === 0 ? text.noTimer : seconds % 60 === 0 ? text.minutes(seconds / 60) : text.seconds(seconds)

  function bound<Name extends keyof Settings>(
    name: Name,
  ): { value: Settings[Name]; onchange: (value: Settings[Name]) => void } {
    return { value: settings[name], onchange: (value) => send('settings:change', { [name]: value }) }
  }
</script>

{#snippet check(name: 'sound' | 'accentsAreKeys' | 'customRepeatCosts', label: string)}
  <Check {label} checked={settings[name]} onchange={bound(name).onchange} />
{/snippet}

<Sheet title={text.title}>
  <fieldset>
    <legend>{text.scene}</legend>
    <div class="scenes">
      {#each SCENES as scene (scene)}
        {const checked = $derived(scene === settings.scene)}
        <label class="option scene">
          <input type="radio" name="scene" {checked} onchange={() => bound('scene').onchange(scene)} />
          <span class="picture">
            <!-- With a gentle scene chosen, no gallows is drawn, not even here. -->
            {#if scene !== 'gallows' || checked}
              <Scene name={scene} misses={1} limit={6} outcome={null} />
            {:else}
              <Pencil />
            {/if}
          </span>
          {text.scenes[scene]}
        </label>
      {/each}
    </div>
  </fieldset>

  <div class="columns">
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
      {@render check('accentsAreKeys', text.accentsAreKeys)}
      <p class="soft small">{text.fromNextWord}</p>
    </div>
    <div class="stack">
      <Choice label={text.clues} values={CLUE_CHOICES} labels={text.clueChoices} {...bound('clues')} />
      <Choice label={text.keyOrder} values={KEY_ORDERS} labels={text.keyOrders} {...bound('keyOrder')} />
      <Choice label={text.theme} values={THEMES} labels={text.themes} {...bound('theme')} />
      <Select
        label={text.language}
        options={[
          { value: 'system', label: text.systemLanguage },
          ...INTERFACE_LANGUAGES.map((value) => ({ value, label: languageName(value, value) })),
        ]}
        {...bound('language')}
      />
      {@render check('sound', text.sound)}
    </div>
  </div>
</Sheet>

<style>
  .scenes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-2);
  }

  .scene {
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: var(--text-s);
    line-height: 1.7;
  }

  .picture {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    height: 6rem;
    border-radius: 0.625rem 0.625rem 0 0;
    background: var(--paper);
    color: var(--ink-soft);
    font-size: var(--text-xl);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-3) var(--space-6);
    margin-top: var(--space-4);
  }
</style>
