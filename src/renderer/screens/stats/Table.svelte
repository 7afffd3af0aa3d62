<script lang="ts">
  let { heads, rows }: { heads: string[]; rows: string[][] } = $props()
</script>

<table>
  <thead>
    <tr>
      {#each heads as head, index (index)}<th>{head}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, number (number)}
      <tr>
        {#each row as cell, index (index)}<td><bdi>{cell}</bdi></td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  :is(th, td):first-child {
    width: 100%;
    padding-left: 0;
  }

  :is(th, td):not(:first-child) {
    padding-right: 0;
    text-align: end;
    white-space: nowrap;
  }
</style>
