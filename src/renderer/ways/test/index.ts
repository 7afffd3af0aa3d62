import ClipboardPen from '@lucide/svelte/icons/clipboard-pen'
import type { WayScreens } from '../way'
import Banner from './Banner.svelte'
import End from './End.svelte'
import Setup from './Setup.svelte'
import Writing from './Writing.svelte'

export const screens: WayScreens<'test'> = {
  icon: ClipboardPen,
  Setup,
  Banner,
  Writing,
  Interlude: End,
}
