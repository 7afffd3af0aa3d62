<!-- @component One pupil's last attempts at one word. -->
<script lang="ts">
  import type { Attempt } from '../../../shared/attempts'
  import type { PupilWord } from '../../../shared/class-table'
  import Sheet from '../../components/Sheet.svelte'
  import StageSign from '../../components/StageSign.svelte'
  import { moment, pairOf } from '../../format'
  import { ui } from '../../ui.svelte'

  let { name, word, onclose }: { name: string; word: PupilWord; onclose: () => void } = $props()

  const text = $derived(ui.m.results)

  /** Earlier formats did not keep the time of Practice. */
  function when({ kind, time }: Attempt): string {
    const style = { dateStyle: 'medium', timeStyle: 'short' } as const
    return kind === 'earlier' ? '–' : moment(time, style)
  }
</script>

<Sheet title={pairOf(name, word.word)} {onclose}>
  <div class="stack" tabindex="-1" data-home>
    <p>
      <StageSign stage={word.stage} />
      <strong>{text.stages[word.stage]}.</strong>
      <span class="soft">{text.meanings[word.stage]}</span>
    </p>
    {#if word.attempts.length > 0}
      <table aria-label={text.attempts}>
        <thead><tr><th>{text.wrote}</th><th>{text.when}</th><th>{text.where}</th></tr></thead>
        <tbody>
          {#each word.attempts as attempt (attempt.id)}
            <tr>
              <td>
                {#if attempt.kind !== 'written'}
                  <span class="soft">
                    {attempt.kind === 'round' ? text.rounds[attempt.outcome] : text.earlier}
                  </span>
                {:else if attempt.written.trim() === ''}
                  <span class="soft">{text.blank}</span>
                {:else}
                  <bdi class={{ error: !attempt.isRight }}>{attempt.written}</bdi>
                  <span class="soft">
                    {[
                      attempt.isRight ? text.right : text.wrong,
                      attempt.copied && text.copied,
                      attempt.mode === 'test' && text.inTest,
                    ]
                      .filter(Boolean)
                      .join(', ')}
                  </span>
                {/if}
              </td>
              <td>{when(attempt)}</td>
              <td>{attempt.atHome ? text.atHome : text.here}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  </div>
</Sheet>

<style>
  bdi {
    margin-right: var(--space-1);
    font-size: var(--text-m);
    font-weight: 800;
    white-space: pre-wrap;
  }

  td + td {
    white-space: nowrap;
  }
</style>
