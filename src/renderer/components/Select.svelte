<script lang="ts" generics="Value">
  interface Props {
    label: string
    options: readonly { value: Value; label: string }[]
    value: Value
    onchange: (value: Value) => void
  }

  let { label, options, value, onchange }: Props = $props()

  const id = $props.id()
  const chosen = $derived(options.findIndex((option) => option.value === value))

  function choose(index: number): void {
    const option = options[index]
    if (option) onchange(option.value)
  }
</script>

<div class="field">
  <span><label for={id}>{label}</label></span>
  <select {id} bind:value={() => chosen, choose}>
    {#each options as option, index (index)}
      <option value={index}>{option.label}</option>
    {/each}
  </select>
</div>
