import CalendarDays from '@lucide/svelte/icons/calendar-days'
import type { WayScreens } from '../way'
import Banner from './Banner.svelte'
import Copy from './Copy.svelte'
import Done from './Done.svelte'
import Setup from './Setup.svelte'

export const screens: WayScreens<'daily'> = {
  icon: CalendarDays,
  Setup,
  Banner,
  Interlude: Done,
  ResultActions: Copy,
  nextLabel: (_way, { ways }) => ways.daily.playOn,
}
