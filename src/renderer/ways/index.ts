import Smile from '@lucide/svelte/icons/smile'
import type { Mode } from '../../shared/ways'
import type { WayScreens } from './way'

/** A way's own screens, if it has any, are in the folder of its name, and load when they are needed. */
const OWN = import.meta.glob<{ screens: WayScreens }>('./*/index.ts')
const PLAIN: WayScreens = { icon: Smile }

/** The caller must give the screens only views of their own way. */
export async function loadScreens(mode: Mode): Promise<WayScreens> {
  return (await OWN[`./${mode}/index.ts`]?.())?.screens ?? PLAIN
}
