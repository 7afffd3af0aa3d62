import { pigment } from '../palette'

/** From frost to a warm afternoon. */
export const SKIES = [
  pigment('#bdd8ee', '#2d455c'),
  pigment('#cdeae6', '#305058'),
  pigment('#f8e3ae', '#4a5048'),
]
export const SNOWFIELD = pigment('#fbfdfd', '#66808e')
export const FAR_SNOW = pigment('#e6f0f7', '#4a6476')
export const SNOW_SHADE = pigment('#a9c8e480', '#7fa0b880')
export const MOUNTAINS = pigment('#a5bcdc', '#5c7690')
