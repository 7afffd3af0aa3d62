<script lang="ts">
  let {
    label,
    checked,
    onchange,
  }: { label: string; checked: boolean; onchange: (checked: boolean) => void } = $props()
</script>

<label class="check">
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
  {label}
</label>
