import type { WayScreens } from '../way'
import Badge from './Badge.svelte'
import Banner from './Banner.svelte'
import Spelling from './Spelling.svelte'
import Summary from './Summary.svelte'
import Writing from './Writing.svelte'

export const screens: WayScreens<'practice'> = {
  pictures: ['1f4da', '270f', '2b50'],
  Badge,
  Banner,
  Writing,
  Answer: Spelling,
  Interlude: Summary,
  nextLabel: (way, { ways }) => (way.isLast ? ways.teams.toSummary : ways.teams.nextWord),
}
