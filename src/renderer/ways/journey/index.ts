import type { WayScreens } from '../way'
import Banner from './Banner.svelte'
import Between from './Between.svelte'
import { landOf } from './lands'
import Points from './Points.svelte'

export const screens: WayScreens<'journey'> = {
  pictures: ['1f9ed', '1f5fa', '1f947'],
  Banner,
  Points,
  Interlude: Between,
  scene: ({ stops, place }, chosen) => landOf(stops[place]?.leg ?? 0, chosen),
  prices: ({ points, tokens }, { journey }) => ({
    solve: journey.worth(points?.total ?? 0),
    help: journey.price,
    giveUp: journey.costsLife,
    canPay: tokens > 0,
  }),
  nextLabel: (way, { ways }) => (way.isOver ? ways.teams.toSummary : ways.teams.nextWord),
}
