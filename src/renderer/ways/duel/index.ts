import Users from '@lucide/svelte/icons/users'
import type { WayScreens } from '../way'
import Banner from './Banner.svelte'
import SecretForm from './SecretForm.svelte'
import Setup from './Setup.svelte'

export const screens: WayScreens<'duel'> = {
  icon: Users,
  Setup,
  Banner,
  Interlude: SecretForm,
  nextLabel: (_way, { ways }) => ways.duel.swap,
}
