<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    values: readonly Value[]
    labels: Record<Value, string>
    value: Value
    onchange: (value: Value) => void
  }

  let { label, values, labels, value, onchange }: Props = $props()

  const name = $props.id()
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    {#each values as each (each)}
      <label class="option">
        <input type="radio" {name} checked={each === value} onchange={() => onchange(each)} />
        {labels[each]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  label {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
