import Bot from '@lucide/svelte/icons/bot'
import type { WayScreens } from '../way'
import Board from './Board.svelte'
import LengthForm from './LengthForm.svelte'
import Setup from './Setup.svelte'

export const screens: WayScreens<'computer'> = {
  icon: Bot,
  Setup,
  Board,
  Interlude: LengthForm,
}
