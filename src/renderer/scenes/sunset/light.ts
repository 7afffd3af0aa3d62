import { blend, paint, pigment } from '../palette'

/** Each row runs from noon to nightfall. */
const HOURS = {
  sky: [
    paint.sky,
    pigment('#dcdfe8', '#3d4764'),
    pigment('#dcb4cf', '#4a3f66'),
    pigment('#7f7cb4', '#272c48'),
  ],
  haze: [
    paint.glow,
    pigment('#fde0a6', '#74605c'),
    pigment('#fbb58c', '#8f5560'),
    pigment('#b294bd', '#433a5c'),
  ],
  glow: [
    paint.glow,
    pigment('#fdd27c', '#a27c54'),
    pigment('#fca862', '#bd7050'),
    pigment('#e2a0a0', '#6b4860'),
  ],
  sea: [pigment('#8fcbdc', '#32667c'), pigment('#84b0d2', '#365878'), pigment('#6772a8', '#2a3858')],
  sun: [paint.yellow, paint.yellow, paint.orange, pigment('#f2845c', '#e98a68')],
  cloud: [paint.cloud, pigment('#fde3d6', '#80687c'), pigment('#b9a8cc', '#4a4868')],
}

export type Light = Record<keyof typeof HOURS, string>

export function lightAt(dusk: number): Light {
  return {
    sky: blend(HOURS.sky, dusk),
    haze: blend(HOURS.haze, dusk),
    glow: blend(HOURS.glow, dusk),
    sea: blend(HOURS.sea, dusk),
    sun: blend(HOURS.sun, dusk),
    cloud: blend(HOURS.cloud, dusk),
  }
}
