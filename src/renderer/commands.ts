import { SHORTCUTS, type Command } from '../shared/commands'
import { send } from './bridge'
import { lock } from './lock.svelte'
import { sayOnRequest } from './play/say-word.svelte'
import { solving } from './play/solving.svelte'
import { ui } from './ui.svelte'

export const IS_MAC = navigator.userAgent.includes('Macintosh')

/** Between rounds, whatever dictates a word puts itself here. */
export const hearing: { onRequest: (() => void) | null } = { onRequest: null }

function canGuess(): boolean {
  const { round } = ui.view
  return round !== null && !round.outcome && !round.timer?.paused && !ui.way.Board
}

const ACTIONS: Record<Command, () => void> = {
  openList: () => {
    ui.close()
    send('lists:open')
  },
  newList: () => {
    ui.editing = null
    ui.open('editor')
  },
  library: () => ui.open('library'),
  ways: () => ui.open('ways'),
  stats: () => ui.open('stats'),
  class: () => {
    // What the teacher opens from there must not become the last pupil's list.
    if (ui.view.hasClass) send('players:finish')
    ui.open('class')
  },
  settings: () => ui.open('settings'),
  help: () => ui.open('help'),
  about: () => ui.open('about'),
  newWord: () => send('round:next'),
  solve: () => canGuess() && solving.begin(),
  buy: () => send('round:buy'),
  clue: () => ui.view.round?.canShowClue && send('round:clue'),
  hear: () => (ui.view.round ? sayOnRequest(ui.view.round) : hearing.onRequest?.()),
  giveUp: () => send('round:give-up'),
  pause: () => send('round:pause', !(ui.view.round?.timer?.paused || ui.view.round?.timer?.waiting)),
  mute: () => send('settings:change', { sound: !ui.view.settings.sound }),
  fullscreen: () => send('app:fullscreen', !ui.view.fullscreen),
}

const ALWAYS: Command[] = ['mute', 'fullscreen']
const FOR_THE_TEACHER: Command[] = ['openList', 'newList', 'library', 'class']
const OF_A_PLAYER: Command[] = ['ways', 'stats', 'mute']
const MOVES: Command[] = ['newWord', 'solve', 'buy', 'clue', 'hear', 'giveUp', 'pause']

/** A dialog keeps the round from being played, and one that awaits an answer keeps other screens away too. */
export function run(command: Command): void {
  const isCovered = ui.dialogs.length > 0
  const awaitsAnswer = ui.dialogs.length > (ui.sheet ? 1 : 0) || ui.sheet === 'editor'
  if (!ALWAYS.includes(command) && (MOVES.includes(command) ? isCovered : awaitsAnswer)) return
  if (ui.view.asksWho && [...MOVES, ...OF_A_PLAYER].includes(command)) return
  if (FOR_THE_TEACHER.includes(command)) lock.ask(ACTIONS[command])
  else ACTIONS[command]()
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  if (event.altKey || event.shiftKey) return undefined
  const pressed = `${(IS_MAC ? event.metaKey : event.ctrlKey) ? 'Mod+' : ''}${event.key}`.toLowerCase()
  return (Object.keys(SHORTCUTS) as Command[]).find(
    (command) => SHORTCUTS[command]?.toLowerCase() === pressed,
  )
}
