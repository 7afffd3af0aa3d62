<script lang="ts">
  import type { Tone } from './round-text'

  let { text, tone, spoken }: { text: string; tone: Tone; spoken: string } = $props()
</script>

<p class={['message cut', tone]} data-testid="message" role="status" aria-live="polite">{text}</p>
<p class="spoken" data-testid="spoken" aria-live="polite" aria-atomic="true">{spoken}</p>

<style>
  .message {
    height: 1.875rem;
    color: var(--ink-soft);
    font-size: 1.1rem;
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
      height: auto;
      min-height: 2lh;
      white-space: normal;
    }
  }
</style>
