<script lang="ts">
  import { NAME_LENGTH, PAGE_SIZE } from '../../../shared/lists'
  import { send } from '../../bridge'
  import Check from '../../components/Check.svelte'
  import Pager from '../../components/Pager.svelte'
  import Sheet from '../../components/Sheet.svelte'
  import { languageName, pairOf } from '../../format'
  import { ui } from '../../ui.svelte'

  const KINDS = ['added', 'removed', 'changed', 'overruled'] as const

  const form = $props.id()
  const { common, updates: text } = $derived(ui.m)
  const offer = $derived(ui.view.updateOffer)
  let keepsEdits = $state(true)
  let isReplacing = $state(false)
  let offset = $state(0)
  let name = $derived(offer?.newName ?? '')

  const close = (): void => send('lists:close-offer')

  function update(): void {
    send('lists:update', keepsEdits)
    ui.close()
  }

  function keepBoth(event: Event): void {
    event.preventDefault()
    send('lists:keep-both', name)
    ui.close()
  }
</script>

{#if offer && (offer.isSameList || isReplacing)}
  {const changes = $derived({
    ...((keepsEdits && offer.changesWithEdits) || offer.changes),
    overruled: offer.overruled,
  })}
  {const kinds = $derived(
    KINDS.filter((kind) => changes[kind].total > 0 && (keepsEdits || kind !== 'overruled')),
  )}
  <Sheet title={text.title(offer.listName)} onclose={close}>
    <div class="stack">
      <p>
        {(kinds.length + changes.mends.length > 0 || changes.language ? text.differs : text.nothingNew)(
          offer.fileName,
        )}
        {#if offer.isDeleted}<strong>{text.deleted}</strong>{/if}
      </p>
      {#each kinds as kind (kind)}
        {const { rows, total } = $derived(changes[kind])}
        <section class={kind}>
          <h3>{text[kind](total)}</h3>
          <ul class="row small">
            {#each rows as word, index (index)}<li><bdi>{word}</bdi></li>{/each}
            {#if total > rows.length}<li>…</li>{/if}
          </ul>
        </section>
      {/each}
      {#if changes.mends.length > 0}
        <section>
          <h3>{text.mended}</h3>
          <p class="soft small">{text.tickMends}</p>
          <div class="ticks row small">
            {#each changes.mends.slice(offset, offset + PAGE_SIZE) as mend (mend.from)}
              <Check
                label={pairOf(mend.from, mend.to, '→')}
                checked={mend.isSameWord}
                onchange={(isSameWord) => send('lists:answer', { ...mend, isSameWord })}
              />
            {/each}
          </div>
          <Pager bind:offset total={changes.mends.length} />
        </section>
      {/if}
      {#if changes.language}<p>{text.language(languageName(changes.language))}</p>{/if}
      {#if offer.changesWithEdits || offer.possibleEdits.length > 0}
        <Check label={text.keepEdits} checked={keepsEdits} onchange={(isOn) => (keepsEdits = isOn)} />
      {/if}
      {#if keepsEdits && offer.possibleEdits.length > 0}
        <section>
          <p class="soft small">{text.tickEdits}</p>
          <div class="ticks row small">
            {#each offer.possibleEdits as { word, isEdit } (word)}
              <Check
                label={word}
                checked={isEdit}
                onchange={(isEdit) => send('lists:answer', { word, isEdit })}
              />
            {/each}
          </div>
        </section>
      {/if}
      <p class="soft small">{text.explanation(offer.newName)}</p>
    </div>
    {#snippet footer()}
      <button onclick={close}>{common.cancel}</button>
      <button onclick={keepBoth}>{text.keepBoth}</button>
      <button class="primary" data-home data-testid="update-list" onclick={update}>{text.update}</button>
    {/snippet}
  </Sheet>
{:else if offer}
  <Sheet title={text.newTitle} size="small" onclose={close}>
    <form id={form} class="stack" onsubmit={keepBoth}>
      <p>{text.otherWords(offer.fileName, offer.listName)}</p>
      <label class="field">
        <span>{common.name}</span>
        <input
          data-home
          dir="auto"
          maxlength={NAME_LENGTH}
          bind:value={name}
          onfocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="link small" onclick={() => (isReplacing = true)}>
        {text.replace(offer.listName)}
      </button>
    </form>
    {#snippet footer()}
      <button onclick={close}>{common.cancel}</button>
      <button class="primary" {form} data-testid="preview-accept" disabled={!name.trim()}>
        {text.makeNew}
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  p,
  li,
  .ticks,
  .link {
    overflow-wrap: anywhere;
  }

  h3 {
    margin-bottom: var(--space-1);
    font-size: var(--text-m);
  }

  ul {
    gap: var(--space-1);
  }

  li {
    padding: 0.125rem var(--space-2);
    border-radius: var(--radius-s);
    background: var(--accent-wash);
    font-weight: 700;
  }

  .ticks {
    gap: 0 var(--space-5);
    font-weight: 700;
  }

  .added li {
    background: var(--hit-wash);
  }

  .removed li {
    background: var(--miss-wash);
    text-decoration: line-through;
  }

  .link {
    align-self: start;
    text-align: start;
  }
</style>
