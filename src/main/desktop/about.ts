import { app } from 'electron'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { About } from '../../shared/view'

/** The first line of each notice is its title. */
function noticesIn(folder: string): About['licences'] {
  return readdirSync(folder).map((name) => {
    const [title = '', ...lines] = readFileSync(join(folder, name), 'utf8').split('\n')
    return { title, text: lines.join('\n').trim() }
  })
}

export function about(resources: string): About {
  return {
    version: app.getVersion(),
    electron: process.versions.electron,
    licences: [join(resources, 'licenses'), join(__dirname, '../licenses')].flatMap(noticesIn),
  }
}
