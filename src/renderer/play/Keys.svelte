<script lang="ts">
  import type { Component } from 'svelte'
  import type { KeyView } from '../../shared/view'
  import { ui } from '../ui.svelte'
  import { writtenIn } from './round-text'

  /** An alphabet of up to this many keys keeps their full size on a whiteboard, however many rows it takes. */
  const MOST_AT_FULL_SIZE = 33

  interface Props {
    keyRows: KeyView[][]
    language: string
    rightToLeft: boolean
    /** Without it, the keys only show what has been tried. */
    onpress?: (key: string) => void
    idle?: boolean
    /** They keep their room, but are out of sight and reach. */
    hidden?: boolean
    /** The keys spell a word, so a double click means a double letter. */
    repeats?: boolean
    /** Nothing shows which key the pointer is on or presses. */
    discreet?: boolean
    /** For the keys that write no letter. */
    icons?: Partial<Record<string, { icon: Component; name: string }>>
  }

  let { keyRows, language, rightToLeft, onpress, idle, hidden, repeats, discreet, icons }: Props = $props()

  const { play } = $derived(ui.m)
  const { keyOrder, keyCase } = $derived(ui.view.settings)
  const keys = $derived(keyRows.flat())
  const isRightToLeft = $derived(rightToLeft && keyOrder === 'alphabet')
  let group: HTMLElement
  /** The keys are one stop for Tab, and the arrows move among them. */
  let stop = $state(0)

  function nameOf(label: string, state: KeyView['state']): string | undefined {
    return state === 'hit' ? play.keyHit(label) : state === 'miss' ? play.keyMiss(label) : undefined
  }

  /** By where the keys are on screen, since a narrow window breaks the rows anew. */
  function inNextRow(buttons: HTMLElement[], from: HTMLElement, direction: 1 | -1): HTMLElement | undefined {
    const { x, y } = from.getBoundingClientRect()
    const down = (button: HTMLElement): number => (button.getBoundingClientRect().y - y) * direction
    const across = (button: HTMLElement): number => Math.abs(button.getBoundingClientRect().x - x)
    return buttons
      .filter((button) => down(button) > 0)
      .sort((a, b) => down(a) - down(b) || across(a) - across(b))[0]
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, index: number): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault()
    const buttons = [...group.querySelectorAll('button')]
    const forward = isRightToLeft ? -1 : 1
    const targets: Record<string, () => HTMLElement | undefined> = {
      ArrowRight: () => buttons[index + forward],
      ArrowLeft: () => buttons[index - forward],
      ArrowDown: () => inNextRow(buttons, event.currentTarget, 1),
      ArrowUp: () => inNextRow(buttons, event.currentTarget, -1),
      Home: () => buttons[0],
      End: () => buttons.at(-1),
    }
    const button = targets[event.key]?.()
    if (!button) return
    event.preventDefault()
    button.focus()
  }
</script>

<div class="room" aria-hidden={hidden || undefined}>
  <div
    bind:this={group}
    class={[
      'keys',
      keyOrder,
      {
        idle: idle || !onpress,
        discreet,
        whiteboard: ui.view.fullscreen && keys.length <= MOST_AT_FULL_SIZE,
      },
    ]}
    role="group"
    aria-label={play.keys}
    {...writtenIn(language, isRightToLeft)}
    style:--columns={Math.max(...keyRows.map((row) => row.length))}
    style:--narrow-columns={Math.min(12, Math.max(7, Math.ceil(keys.length / 4)))}
    style:--rows={keyRows.length}
  >
    {#each keyRows as row, number (number)}
      <div class="line">
        {#each row as key (key.key)}
          {const index = $derived(keys.indexOf(key))}
          {const label = $derived(keyCase === 'lower' && !icons ? key.key : key.label)}
          {const special = $derived(icons?.[key.key])}
          <button
            type="button"
            class={['key', key.state]}
            data-testid="key"
            data-key={key.key}
            data-state={key.state}
            data-repeats={repeats ? '' : undefined}
            aria-label={special?.name ?? nameOf(label, key.state)}
            disabled={!onpress}
            tabindex={!hidden && index === Math.min(stop, keys.length - 1) ? 0 : -1}
            onfocus={() => (stop = index)}
            onmousedown={(event) => event.preventDefault()}
            onkeydown={(event) => onkeydown(event, index)}
            onclick={() => onpress?.(key.key)}
          >
            {#if special}<special.icon />{:else}{label}{/if}
          </button>
        {/each}
      </div>
    {/each}
  </div>
</div>

<style>
  .room {
    width: 100%;
    container-type: inline-size;
  }

  /* Not by `visibility`, which would style every key again as a round ends and as the next begins. */
  .room[aria-hidden] {
    scale: 0;
  }

  .keys {
    --gap: 0.3rem;
    /* 92 pixels on a screen of 1920x1080. */
    --full: clamp(3.1rem, 8.55vh, 4rem);
    --widest: calc((100cqw + var(--gap)) / var(--columns) - var(--gap) - 0.1px);
    --tallest: calc(var(--full) * 2.7 / var(--rows) - var(--gap));
    --size: max(24px, min(var(--full), var(--widest), var(--tallest)));

    /* Worked out once, here. A key is two of these across, and so is quick to style again. */
    font-size: calc(var(--size) / 2);
  }

  .whiteboard {
    --tallest: var(--full);
  }

  .line {
    position: relative;
    display: flex;
    justify-content: center;
    gap: var(--gap);
    height: 2em;
    contain: size layout;
  }

  .line + .line {
    margin-top: var(--gap);
  }

  .key {
    position: relative;
    width: 2em;
    height: 2em;
    min-height: 0;
    padding: 0;
    contain: strict;
    border-color: var(--edge-line);
    border-bottom-width: var(--lip);
    border-radius: 0.5em;
    font-weight: 800;
  }

  @media (hover: hover) {
    .keys:not(.discreet, .idle) .unused:hover {
      border-color: var(--accent);
    }
  }

  .keys:not(.discreet) .key:active,
  .hit,
  .miss {
    border-bottom-width: var(--border);
  }

  .idle .key {
    cursor: default;
  }

  .idle .unused {
    border-bottom-width: var(--border);
    background: none;
    color: var(--ink-soft);
  }

  .key.hit {
    border-color: var(--hit);
    border-radius: 50%;
    background: var(--hit-wash);
    color: var(--hit);
  }

  .key.miss {
    border-color: transparent;
    background: var(--miss-wash);
    color: var(--miss);
    font-weight: 600;
  }

  /* A hit is ringed and a miss is struck out, so neither depends on colour. */
  .miss::after {
    content: '';
    position: absolute;
    inset: 50% 0 auto;
    border-top: 0.07em solid;
    opacity: 0.55;
    rotate: -42deg;
  }

  @container window (width < 44rem) {
    .keys {
      --gap: 0.25rem;
      --tallest: var(--full);
    }

    .line {
      flex-wrap: wrap;
      height: auto;
      contain: none;
    }

    .key {
      height: 3.15rem;
    }

    .alphabet {
      --widest: calc((100cqw + var(--gap)) / var(--narrow-columns) - var(--gap) - 0.1px);
      --full: 3.5rem;

      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: var(--gap);
    }

    .alphabet .line {
      display: contents;
    }
  }
</style>
