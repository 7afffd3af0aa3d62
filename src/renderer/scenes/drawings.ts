import type { Component } from 'svelte'
import type { SceneName, SceneProps } from '../../shared/scenes'

type Drawing = Component<SceneProps>

/** Each is fetched when first shown. */
const drawings: Record<SceneName, () => Drawing | Promise<Drawing>> = {
  gallows: () => keep('gallows', import('./gallows/Gallows.svelte')),
  sunset: () => keep('sunset', import('./sunset/Sunset.svelte')),
  garden: () => keep('garden', import('./garden/Garden.svelte')),
  snowman: () => keep('snowman', import('./snowman/Snowman.svelte')),
}

/** Later rounds get the drawing at once, with no blank frame while a promise settles. */
async function keep(name: SceneName, loading: Promise<{ default: Drawing }>): Promise<Drawing> {
  const { default: drawing } = await loading
  drawings[name] = () => drawing
  return drawing
}

export function drawingOf(name: SceneName): Drawing | Promise<Drawing> {
  return drawings[name]()
}
