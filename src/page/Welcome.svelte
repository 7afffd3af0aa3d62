<script lang="ts">
  import { ui } from '../renderer/ui.svelte'
  import { data } from './data'
  import WhoPlays from './WhoPlays.svelte'

  const { name, about } = $derived(ui.m.ways.modes[data.mode])
</script>

<h2>{ui.m.play.whoPlays}</h2>
<WhoPlays />
<p class="soft small"><strong>{name}</strong> · {about}</p>
