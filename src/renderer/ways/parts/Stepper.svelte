<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import type { HTMLInputAttributes } from 'svelte/elements'
  import IconButton from '../../components/IconButton.svelte'
  import { ui } from '../../ui.svelte'

  interface Props extends HTMLInputAttributes {
    label: string
    value: number
    min: number
    max: number
    /** How far a button moves it. Any number can be typed. */
    by?: number
  }

  let { label, value = $bindable(), min, max, by = 1, ...rest }: Props = $props()

  const id = $props.id()

  function move(steps: number): void {
    value = Math.max(min, Math.min(max, (Math.round((value || 0) / by) + steps) * by))
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="stepper">
    <IconButton icon={Minus} label={ui.m.ways.fewer} data-repeats onclick={() => move(-1)} />
    <input
      {id}
      type="number"
      required
      {min}
      {max}
      bind:value
      onfocus={(event) => event.currentTarget.select()}
      {...rest}
    />
    <IconButton icon={Plus} label={ui.m.ways.more} data-repeats onclick={() => move(1)} />
  </div>
</div>

<style>
  .field {
    text-align: center;
  }

  label {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .stepper {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }

  .stepper input[type] {
    width: 5.5rem;
    font-size: var(--text-l);
    font-weight: 800;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
