import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_FOLDER = /^(?!\0).*node_modules\/(?:@[^/]+\/)?[^/]+/

interface Manifest {
  name: string
  license?: string
  author?: string | { name: string }
}

/** Some packages name their licence and ship no text of it. */
function noticeOf(folder: string, { license, author }: Manifest): string {
  const file = readdirSync(folder).find((name) => /^(licen[cs]e|copying)/i.test(name))
  const holder = typeof author === 'object' ? author.name : author
  return file
    ? readFileSync(join(folder, file), 'utf8')
    : `Under the ${license} licence${holder ? `, by ${holder}` : ''}.`
}

/** Writes the notice of every package that ends up in the app, fonts included, for the About box to show. */
export function collectLicenses(target: string): Plugin {
  return {
    name: 'collect-licenses',
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((name) => resolve('src/renderer', name)),
      )
      const folders = new Set(
        sources.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/')) ?? []),
      )
      mkdirSync(target, { recursive: true })
      for (const folder of folders) {
        const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest
        const fileName = `${manifest.name.replace('@', '').replace('/', '-')}.txt`
        writeFileSync(join(target, fileName), `${manifest.name}\n${noticeOf(folder, manifest)}`)
      }
    },
  }
}
