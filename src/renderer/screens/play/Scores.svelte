<script lang="ts">
  import { playerName } from '../../format'
  import { ui } from '../../ui.svelte'

  const { play } = $derived(ui.m)
  const { sitting, lifetime, player, players } = $derived(ui.view)
</script>

<footer class="small soft">
  <p data-testid="session" data-won={sitting.won} data-lost={sitting.lost}>
    <b>{play.sitting}</b>
    {play.tally(sitting.won, sitting.lost)}
  </p>
  {#if players.length > 1 || player.name}<b class="cut player"><bdi>{playerName(player)}</bdi></b>{/if}
  <p data-testid="lifetime" data-won={lifetime.won} data-lost={lifetime.lost}>
    <b>{play.lifetime}</b>
    {play.tally(lifetime.won, lifetime.lost)}
  </p>
</footer>

<style>
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    padding: var(--space-2) 0;
  }

  b {
    margin-right: var(--space-1);
    font-weight: 800;
  }

  .player {
    flex: 1 1 0;
    color: var(--accent);
    text-align: center;
  }
</style>
