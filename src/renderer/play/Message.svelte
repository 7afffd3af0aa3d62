<script lang="ts">
  import type { Tone } from './round-text'

  let { text, tone, spoken }: { text: string; tone: Tone; spoken: string } = $props()
</script>

<div>
  <p class={['message cut', tone]} data-testid="message" role="status" aria-live="polite">{text}</p>
  <p class="spoken" data-testid="spoken" aria-live="polite" aria-atomic="true">{spoken}</p>
</div>

<style>
  div {
    position: relative;
    grid-area: message;
  }

  /* Each is laid out alone, which a grid's own item cannot be. */
  p {
    top: 0;
    left: 0;
    contain: strict;
  }

  .message {
    position: relative;
    height: 100%;
    color: var(--ink-soft);
    font-weight: 700;
    text-align: center;
  }

  .hit {
    color: var(--hit);
  }

  .miss {
    color: var(--miss);
  }

  @container window (width < 44rem) {
    .message {
      align-content: center;
      contain: inline-size;
      line-height: 1.15;
      overflow-wrap: anywhere;
      white-space: normal;
    }
  }
</style>
