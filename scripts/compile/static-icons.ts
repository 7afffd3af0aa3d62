import type { Plugin } from 'vite'

const ICON_FILE = /\/@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/
const FRAME =
  'class="lucide" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-linecap="round" ' +
  'stroke-linejoin="round" aria-hidden="true"'

type Shape = [tag: string, attributes: Record<string, string>]

function markup([tag, attributes]: Shape): string {
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`)
  return `<${tag} ${pairs.join(' ')} />`
}

/** Turns Lucide's icons into plain markup, which takes no props. Its own components delay the first word. */
export function staticIcons(): Plugin {
  return {
    name: 'static-icons',
    enforce: 'pre',
    transform(source, id) {
      if (!ICON_FILE.test(id)) return null
      const data = /__iconData = (\{.*\});/.exec(source)?.[1] ?? this.error('The icon has no data')
      const { node } = JSON.parse(data) as { node: Shape[] }
      return { code: `<svg ${FRAME}>${node.map(markup).join('')}</svg>`, map: null }
    },
  }
}
