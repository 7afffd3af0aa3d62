<script lang="ts">
  import Sticker from '@lucide/svelte/icons/sticker'
  import type { StatsView } from '../../../shared/stats'
  import { ask } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { date, listName, number, percent } from '../../format'
  import { ui } from '../../ui.svelte'
  import Album from './Album.svelte'
  import Calendar from './Calendar.svelte'
  import DataActions from './DataActions.svelte'
  import MissesChart from './MissesChart.svelte'
  import OtherPlayers from './OtherPlayers.svelte'
  import Players from './Players.svelte'
  import Table from './Table.svelte'
  import { tallyCells } from './tally'
  import TrendChart from './TrendChart.svelte'
  import { winRate } from './win-rate'
  import WordsButtons from './WordsButtons.svelte'

  type Total = 'played' | 'won' | 'lost' | 'winRate' | 'streak' | 'bestStreak'

  const { stats: text, common, settings, ways } = $derived(ui.m)
  let stats: StatsView | undefined = $state.raw()
  let isAlbumOpen = $state(false)

  async function refresh(): Promise<void> {
    stats = await ask('stats:get')
  }

  function totals({ won, lost, streak, bestStreak }: StatsView): Record<Total, string> {
    return {
      played: number(won + lost),
      won: number(won),
      lost: number(lost),
      winRate: won + lost > 0 ? percent(winRate({ won, lost })) : '–',
      streak: number(streak),
      bestStreak: number(bestStreak),
    }
  }

  // Another player, a removal, a reset or a restore all show in these.
  const record = $derived(JSON.stringify([ui.view.player.id, ui.view.rosterSerial, ui.view.lifetime]))
  $effect(() => {
    if (record) void refresh()
  })
</script>

<Sheet title={text.title} size="full">
  <!-- With the focus in here, the arrow and page keys scroll. -->
  <div class="stack" tabindex="-1" data-home>
    <Players />
    {#if !stats}
      <p class="soft" role="status">{common.working}</p>
    {:else}
      {const hasRounds = $derived(stats.won + stats.lost > 0)}
      {const tallyHeads = $derived([text.played, text.won, text.winRate])}
      <dl data-testid="totals">
        {#each Object.entries(totals(stats)) as [name, value] (name)}
          <div>
            <dt class="soft small">{text[name as Total]}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      <div class="panels">
        {#if hasRounds}<MissesChart wins={stats.missesPerWin} />
        {:else}<p class="empty soft">{text.empty}</p>{/if}
        {#if stats.daysPlayed > 0}<Calendar days={stats.calendar} total={stats.daysPlayed} />{/if}
      </div>
      {#if stats.toughest.length > 0}
        <section>
          <h3>{text.toughest}</h3>
          <ul>
            {#each stats.toughest as { word, losses } (word)}
              <li>
                <bdi>{word}</bdi>
                {#if losses > 1}<span class="soft small">{text.times(losses)}</span>{/if}
              </li>
            {/each}
          </ul>
        </section>
      {/if}
      {#if hasRounds}
        <details>
          <summary>{text.more}</summary>
          <div class="panels">
            <section>
              <h3>{text.recent}</h3>
              <Table
                heads={[common.word, text.result, text.misses, text.date]}
                rows={stats.recent.map((round) => [
                  round.word,
                  text.outcomes[round.outcome],
                  number(round.misses),
                  date(round.date, { month: 'short', day: 'numeric' }),
                ])}
              />
            </section>
            <div class="stack">
              <TrendChart trend={stats.trend} />
              <Table
                heads={[text.byList, ...tallyHeads]}
                rows={stats.byList.map((row) => [listName(row.list), ...tallyCells(row)])}
              />
              <Table
                heads={[text.byRuleSet, ...tallyHeads]}
                rows={stats.byRuleSet.map((row) => [settings.ruleSets[row.ruleSet], ...tallyCells(row)])}
              />
              <Table
                heads={[text.byMode, ...tallyHeads]}
                rows={stats.byMode.map((row) => [ways.modes[row.mode].name, ...tallyCells(row)])}
              />
            </div>
          </div>
        </details>
      {/if}
      <details>
        <summary>{text.data.title}</summary>
        <div class="stack"><DataActions {stats} onchange={refresh} /></div>
      </details>
      <OtherPlayers />
    {/if}
  </div>
  {#snippet footer()}
    <WordsButtons />
    <button class="primary" onclick={() => (isAlbumOpen = true)}><Sticker />{text.album.title}</button>
  {/snippet}
</Sheet>

{#if isAlbumOpen}<Album onclose={() => (isAlbumOpen = false)} />{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
    gap: var(--space-2);
  }

  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: center;
  }

  dd {
    font-size: 1.5rem;
    font-weight: 900;
  }

  summary {
    font-weight: 700;
  }

  details > div {
    margin-top: var(--space-2);
  }

  .empty {
    padding: var(--space-6);
    font-size: var(--text-l);
    text-align: center;
  }

  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4) var(--space-5);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }

  li {
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-s);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
