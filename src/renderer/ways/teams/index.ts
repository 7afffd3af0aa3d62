import type { WayScreens } from '../way'
import Actions from './Actions.svelte'
import Banner from './Banner.svelte'
import Setup from './Setup.svelte'
import Summary from './Summary.svelte'
import TakeBack from './TakeBack.svelte'

export const screens: WayScreens<'teams'> = {
  pictures: ['1f989', '1f3c6', '1f98a'],
  Setup,
  Banner,
  Interlude: Summary,
  RoundActions: Actions,
  ResultActions: TakeBack,
  nextLabel: (way, { ways }) => (way.number < way.total ? ways.teams.nextWord : ways.teams.toSummary),
}
