<script lang="ts">
  import type { KeyView, RoundView } from '../../../shared/view'
  import { ui } from '../../ui.svelte'

  /** Without `onpress`, the keys only show what has been tried. */
  let { round, onpress }: { round: RoundView; onpress?: (key: string) => void } = $props()

  const { play } = $derived(ui.m)
  const rows = $derived(round.keyRows)
  const keys = $derived(rows.flat())
  const columns = $derived(Math.max(...rows.map((row) => row.length)))
  const isRightToLeft = $derived(round.rightToLeft && ui.view.settings.keyOrder === 'alphabet')
  let group: HTMLElement
  /** The keys are one stop for Tab, and the arrows move among them. */
  let stop = $state(0)

  function nameOf({ label, state }: KeyView): string | undefined {
    return state === 'hit' ? play.keyHit(label) : state === 'miss' ? play.keyMiss(label) : undefined
  }

  function onkeydown(event: KeyboardEvent, key: KeyView, row: number): void {
    if (event.key === 'Enter' && event.repeat) event.preventDefault()
    const index = keys.indexOf(key)
    const forward = isRightToLeft ? -1 : 1
    const inRow = (other: number): number => {
      const target = rows[other] ?? []
      const column = Math.min(rows[row]?.indexOf(key) ?? 0, target.length - 1)
      return keys.findIndex((each) => each === target[column])
    }
    const targets: Record<string, number> = {
      ArrowRight: index + forward,
      ArrowLeft: index - forward,
      ArrowDown: inRow(row + 1),
      ArrowUp: inRow(row - 1),
      Home: 0,
      End: keys.length - 1,
    }
    const button = group.querySelectorAll('button')[targets[event.key] ?? -1]
    if (!button) return
    event.preventDefault()
    button.focus()
  }
</script>

<div
  bind:this={group}
  class={['keys', { idle: round.outcome !== null || round.timer?.paused || !onpress }]}
  role="group"
  aria-label={play.keys}
  lang={round.language}
  dir={isRightToLeft ? 'rtl' : 'ltr'}
  style:--columns={columns}
  style:--rows={rows.length}
>
  {#each rows as row, number (number)}
    <div class="line">
      {#each row as key (key.key)}
        {const index = $derived(keys.indexOf(key))}
        <button
          class={['key', key.state]}
          data-testid="key"
          data-key={key.key}
          data-state={key.state}
          aria-label={nameOf(key)}
          disabled={!onpress}
          tabindex={index === Math.min(stop, keys.length - 1) ? 0 : -1}
          onfocus={() => (stop = index)}
          onmousedown={(event) => event.preventDefault()}
          onkeydown={(event) => onkeydown(event, key, number)}
          onclick={() => onpress?.(key.key)}
        >
          {key.label}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keys {
    --gap: 0.3rem;
    --widest: calc((100cqw - 2 * var(--space-4)) / var(--columns) - var(--gap));
    --tallest: calc(var(--key-size) * 2.9 / var(--rows) - var(--gap));
    --size: max(24px, min(var(--key-size), var(--widest), var(--tallest)));

    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }

  .line {
    display: flex;
    justify-content: center;
    gap: var(--gap);
  }

  .key {
    position: relative;
    width: var(--size);
    height: var(--size);
    min-height: 0;
    padding: 0;
    border-bottom-width: 0.17em;
    border-radius: 0.45em;
    font-size: calc(var(--size) * 0.52);
    font-weight: 800;
  }

  .key:active,
  .hit,
  .miss {
    border-bottom-width: var(--border);
  }

  .idle .key {
    cursor: default;
  }

  .idle .unused {
    border-color: var(--line);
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
    inset: 50% -6% auto;
    border-top: 0.07em solid;
    opacity: 0.55;
    rotate: -42deg;
  }

  @container window (width < 44rem) {
    .keys {
      --size: 2.25rem;

      flex-flow: row wrap;
      justify-content: center;
    }

    .line {
      display: contents;
    }
  }
</style>
