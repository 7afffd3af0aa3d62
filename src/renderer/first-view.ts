import { ask } from './bridge'

/** Imported before all else, so that the main process opens the profile while the rest of the script runs. */
export const firstView = ask('app:view')
