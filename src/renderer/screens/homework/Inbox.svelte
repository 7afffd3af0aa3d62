<!-- @component The results that were pasted or opened, and the pupil to whom each will go. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import { SvelteMap } from 'svelte/reactivity'
  import { HOMEWORK_BYTES, type Recipient, type Sender } from '../../../shared/homework'
  import { send } from '../../bridge'
  import Sheet from '../../components/Sheet.svelte'
  import { date, listName, playerName } from '../../format'
  import { roster } from '../../roster.svelte'
  import { ui } from '../../ui.svelte'

  const MOST_PROBLEMS_SHOWN = 200
  /** An option's value is its recipient as JSON. */
  const option = (to: Recipient | null): string => JSON.stringify(to)
  const UNDECIDED = ''

  roster.follow()

  const text = $derived(ui.m.homework)
  const { senders, problems } = $derived(ui.view.inbox ?? { senders: [], problems: [] })
  const { classes, others } = $derived(roster.view ?? { classes: [], others: [] })
  const chosen = new SvelteMap<string, string>()
  const choiceFor = ({ id, player }: Sender): string =>
    chosen.get(id) ?? (player ? option({ player }) : UNDECIDED)
  const choices = $derived(
    senders
      .filter((sender) => sender.hasNews && choiceFor(sender) !== UNDECIDED)
      .map((sender) => ({ sender: sender.id, to: JSON.parse(choiceFor(sender)) as Recipient | null })),
  )
  const ready = $derived(choices.filter(({ to }) => to).length)
  /** Those that need an answer come first. */
  const rank = ({ hasNews, player }: Sender): number => (!hasNews ? 2 : player ? 1 : 0)

  const close = (): void => send('homework:close')
</script>

<Sheet title={text.title} size="full" onclose={close}>
  <div class="stack">
    <label class="field">
      <span>{text.paste}</span>
      <textarea
        class="small"
        data-home
        rows={senders.length + problems.length > 0 ? 2 : 8}
        spellcheck="false"
        oninput={({ currentTarget }) =>
          send('homework:paste', currentTarget.value.slice(0, HOMEWORK_BYTES + 1))}></textarea>
    </label>
    <div role="status" class="problems small">
      {#each problems.slice(0, MOST_PROBLEMS_SHOWN) as { kind, label }, index (index)}
        <p data-testid="result-problem">
          <TriangleAlert /><span>
            {#if label}<bdi>{label}</bdi>{/if}{text.problems[kind]}
          </span>
        </p>
      {/each}
    </div>
    {#if senders.length > 0}
      <table>
        <thead><tr><th>{text.from}</th><th>{text.work}</th><th>{text.pupil}</th></tr></thead>
        <tbody>
          {#each senders.toSorted((a, b) => rank(a) - rank(b)) as sender (sender.id)}
            {const { name, list, day, answers, right, copied, hasNews } = $derived(sender)}
            <tr data-testid="sender">
              <th scope="row">
                <bdi class="name">{name}</bdi>
                <span class="soft"><bdi>{listName(list)}</bdi> · {date(day)}</span>
              </th>
              <td>
                {#if !hasNews}<span class="soft">{text.nothingNew}</span>
                {:else if answers === 0}{ui.m.common.none}
                {:else if answers > copied}{ui.m.page.firstTry(right, answers - copied)}{/if}
                {#if copied > 0}<p>{ui.m.writing.copied(copied)}</p>{/if}
              </td>
              <td>
                {#if hasNews}
                  <select
                    class={{ asks: choiceFor(sender) === UNDECIDED }}
                    aria-label={text.pupilFor(name)}
                    bind:value={() => choiceFor(sender), (value) => chosen.set(sender.id, value)}
                  >
                    <option value={UNDECIDED} disabled>{text.choose}</option>
                    {#each classes as { id, name, pupils } (id)}
                      <optgroup label={name}>
                        {#each pupils as pupil (pupil.id)}
                          <option value={option({ player: pupil.id })}>
                            {playerName(pupil)}{classes.length > 1 ? ` (${name})` : ''}
                          </option>
                        {/each}
                        <option value={option({ newIn: id })}>{text.newIn(name)}</option>
                      </optgroup>
                    {/each}
                    {#each others as other (other.id)}
                      <option value={option({ player: other.id })}>{playerName(other)}</option>
                    {/each}
                    <option value={option({ newIn: null })}>{text.newPlayer}</option>
                    <option value={option(null)}>{text.leaveOut}</option>
                  </select>
                {/if}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
  {#snippet footer()}
    <button class="files" onclick={() => send('homework:open')}><FolderOpen />{text.files}</button>
    <button onclick={close}>{ui.m.common.close}</button>
    <button
      class="primary"
      data-testid="preview-accept"
      disabled={ready === 0}
      onclick={() => send('homework:take', choices)}
    >
      {text.take(ready)}
    </button>
  {/snippet}
</Sheet>

<style>
  textarea {
    resize: none;
  }

  .problems {
    display: grid;
    gap: var(--space-1);
  }

  .problems p {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--miss-wash);
    overflow-wrap: anywhere;
  }

  .problems bdi,
  .name {
    display: block;
    width: fit-content;
    font-weight: 800;
  }

  tbody th {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .name {
    font-size: var(--text-m);
  }

  td:last-child {
    width: 14rem;
  }

  .asks {
    border: var(--border) solid var(--accent);
    color: var(--accent);
    font-weight: 800;
  }

  .files {
    margin-right: auto;
  }
</style>
