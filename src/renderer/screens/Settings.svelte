<script lang="ts" module>
  /** Someone who has opened the details finds them open next time. */
  let isUnfolded = $state(false)
</script>

<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { SCENES } from '../../shared/scenes'
  import { ENGLISHES, INTERFACE_LANGUAGES, THEMES } from '../../shared/settings'
  import Check from '../components/Check.svelte'
  import Choice from '../components/Choice.svelte'
  import Select from '../components/Select.svelte'
  import Sheet from '../components/Sheet.svelte'
  import Unlock from '../components/Unlock.svelte'
  import { languageName } from '../format'
  import { lock } from '../lock.svelte'
  import Scene from '../scenes/Scene.svelte'
  import VoiceAdvice from '../speech/VoiceAdvice.svelte'
  import { ui } from '../ui.svelte'
  import { bound } from './settings/bound'
  import PlayDetails from './settings/PlayDetails.svelte'
  import Presets from './settings/Presets.svelte'

  const text = $derived(ui.m.settings)
  const { settings } = $derived(ui.view)
</script>

{#if lock.isOn}
  <Sheet title={text.title} size="small">
    <p>{text.lock.isOn}</p>
    {#snippet footer()}<Unlock />{/snippet}
  </Sheet>
{:else}
  <Sheet title={text.title}>
    <div class="stack">
      {#if !ui.view.asksWho}
        <Presets />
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
      {/if}

      <div class="columns">
        <Choice label={text.theme} values={THEMES} labels={text.themes} {...bound('theme')} />
        <Select
          label={text.language}
          options={[
            { value: 'system', label: text.systemLanguage },
            ...INTERFACE_LANGUAGES.map((value) => ({ value, label: languageName(value, value) })),
          ]}
          {...bound('language')}
        />
      </div>
      <details bind:open={isUnfolded}>
        <summary>{text.details}</summary>
        {#if !ui.view.asksWho}<div class="columns"><PlayDetails /></div>{/if}
        <section>
          <h3>{text.machine}</h3>
          <div class="columns">
            <Select
              label={text.english}
              options={ENGLISHES.map((value) => ({ value, label: text.englishes[value] }))}
              {...bound('english')}
            />
          </div>
          <div class="row pupils">
            <Check label={text.lock.pupils} checked={settings.pupils} onchange={bound('pupils').onchange} />
            <p class="soft small">{text.lock.hides}</p>
          </div>
        </section>
      </details>
      <VoiceAdvice />
    </div>
  </Sheet>
{/if}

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
    height: 5.5rem;
    overflow: hidden;
    border-radius: 0.625rem 0.625rem 0 0;
    background: var(--paper);
    color: var(--ink-soft);
    font-size: var(--text-xl);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-3) var(--space-6);
    margin-top: var(--space-2);
  }

  summary {
    font-weight: 700;
  }

  section {
    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .pupils {
    gap: 0 var(--space-3);
    margin-top: var(--space-3);
  }
</style>
