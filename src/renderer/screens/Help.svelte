<script lang="ts">
  import { shortcutOf, SHORTCUTS, type Command } from '../../shared/commands'
  import { IS_MAC } from '../commands'
  import Sheet from '../components/Sheet.svelte'
  import { ui } from '../ui.svelte'

  const { help, menu, play } = $derived(ui.m)
  const shortcuts = $derived([
    { action: play.playAgain, keys: 'Enter' },
    ...(Object.keys(SHORTCUTS) as Command[]).flatMap((command) => {
      const keys = shortcutOf(command, IS_MAC)
      return keys ? { action: menu.commands[command], keys } : []
    }),
    { action: help.zoom, keys: 'Mod+= / −' },
    { action: menu.roles.quit, keys: 'Mod+Q' },
  ])

  const spell = (keys: string): string =>
    keys
      .replace('Ctrl+', '⌃')
      .replace('Mod+', IS_MAC ? '⌘' : `${help.control}+`)
      .replace('Enter', help.enter)
</script>

<Sheet title={menu.commands.help}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll it in a small window) -->
  <div class="stack" tabindex="0" data-home>
    <ol>
      {#each help.steps as step (step)}<li>{step}</li>{/each}
    </ol>
    <h3>{help.shortcuts}</h3>
    <dl class="small">
      {#each shortcuts as { action, keys } (keys)}
        <div>
          <dt>{action}</dt>
          <dd><kbd>{spell(keys)}</kbd></dd>
        </div>
      {/each}
    </dl>
  </div>
  {#snippet footer()}
    <button onclick={() => ui.open('about')}>{menu.commands.about}</button>
  {/snippet}
</Sheet>

<style>
  ol {
    padding-left: var(--space-5);
  }

  li + li {
    margin-top: var(--space-1);
  }

  li::marker {
    color: var(--accent);
    font-weight: 900;
  }

  dl {
    columns: 17rem;
    column-gap: var(--space-6);
  }

  dl div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding: 0.125rem 0;
    break-inside: avoid;
  }

  kbd {
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-s);
    background: var(--raised);
    font: inherit;
    font-weight: 800;
    white-space: nowrap;
  }
</style>
