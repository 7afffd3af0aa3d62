import Ghost from '@lucide/svelte/icons/ghost'
import type { WayScreens } from '../way'
import Banner from './Banner.svelte'
import Setup from './Setup.svelte'

export const screens: WayScreens<'evil'> = {
  icon: Ghost,
  Setup,
  Banner,
}
