<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { RoundView } from '../../../shared/view'
  import { ui } from '../../ui.svelte'
  import Drawing from './Drawing.svelte'
  import Timer from './Timer.svelte'

  /** `children` stand to the right of the scene. */
  let { round, children }: { round: RoundView; children: Snippet } = $props()

  const { play } = $derived(ui.m)
  const left = $derived(round.missLimit - round.misses)
</script>

<div class="stage">
  <div class="side">
    {#if round.timer}<Timer timer={round.timer} isOver={round.outcome !== null} />{/if}
    <p class={['left', { last: left <= 1 }]} data-testid="misses-left" data-value={left}>
      <strong>{left}</strong>
      <span class="soft small">{play.missesLeft(left)}</span>
    </p>
    <div>
      <p class="soft small">{play.wrongLetters}</p>
      <p
        class="wrong"
        data-testid="wrong-letters"
        lang={round.language}
        dir={round.rightToLeft ? 'rtl' : 'ltr'}
      >
        {round.wrongLetters.join(', ')}
      </p>
    </div>
  </div>
  <div class="scene">
    <div><Drawing {round} /></div>
  </div>
  <div class="side actions">{@render children()}</div>
</div>

<style>
  .stage {
    display: grid;
    flex: 1;
    grid-template-columns: 10.5rem minmax(0, 32rem) 10.5rem;
    justify-content: center;
    gap: var(--space-2);
    min-height: 8rem;
  }

  /* The sides never set the height, so a result or a long row of wrong letters moves nothing. */
  .side {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-2);
    contain: size;
    text-align: center;
  }

  .left {
    display: flex;
    flex-direction: column;
  }

  strong {
    font-size: 2.75rem;
    font-weight: 900;
    line-height: 1;
  }

  .last strong {
    color: var(--miss);
  }

  .wrong {
    min-height: 2lh;
    color: var(--miss);
    font-size: var(--text-l);
    font-weight: 800;
    line-height: 1.15;
  }

  .wrong:empty::before {
    content: '–' / '';
    color: var(--line-strong);
  }

  .scene {
    position: relative;
  }

  .scene > div {
    position: absolute;
    inset: 0;
    contain: strict;
  }

  @container window (width >= 64rem) {
    .stage {
      grid-template-columns: 12.5rem minmax(0, 34rem) 12.5rem;
    }
  }

  @container window (width < 44rem) {
    /* Zoomed in this far, the page scrolls. The word and the keys are what must be in view. */
    .stage {
      order: 1;
      grid-template-columns: 8rem minmax(0, 1fr);
      margin-top: var(--space-2);
    }

    .side {
      contain: none;
    }

    .actions {
      grid-column: 1 / -1;
      flex-flow: row wrap;
      align-items: center;
    }
  }
</style>
