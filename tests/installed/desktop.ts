// Real key presses through X, for what lies outside the page: GTK's dialog and the menu's shortcuts.
import { execFileSync, spawnSync } from 'node:child_process'
import { expect } from '@playwright/test'

// Electron names its windows' class after the product, and GTK after the executable.
export const GAME_CLASS = 'Hangman'
const DIALOG_CLASS = 'hangman-desktop'

function xdotool(...args: string[]): void {
  execFileSync('xdotool', args, { timeout: 30_000 })
}

function visibleWindows(windowClass: string): string[] {
  const search = ['search', '--onlyvisible', '--class', `^${windowClass}$`]
  return spawnSync('xdotool', search, { encoding: 'utf8' }).stdout.split('\n').filter(Boolean)
}

export function pressInGame(keys: string): void {
  const windows = visibleWindows(GAME_CLASS)
  expect(windows, 'the game has one window').toHaveLength(1)
  xdotool('windowactivate', '--sync', windows[0]!, 'key', keys)
}

export async function chooseInFileDialog(file: string): Promise<void> {
  const dialogs = (): string[] => visibleWindows(DIALOG_CLASS)
  await expect.poll(dialogs, 'the file dialog opens').toHaveLength(1)
  // GTK gives no sign of being ready for keys, and drops those that come early.
  await expect(async () => {
    const [dialog] = dialogs()
    if (!dialog) return
    xdotool('windowactivate', '--sync', dialog, 'key', 'ctrl+l')
    xdotool('key', 'ctrl+a', 'type', '--delay', '30', file)
    // Return does not choose the file here.
    xdotool('sleep', '0.5', 'key', 'alt+o')
    await expect.poll(dialogs, { message: 'the file dialog closes', timeout: 5_000 }).toHaveLength(0)
  }).toPass({ timeout: 60_000 })
}
