import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readManifest } from '../setup/project.mjs'

const SOURCE_FILE = /\.(ts|svelte|css)$/
const PACKAGE_REFERENCE = /(?:from|import|url)\s*\(?['"]((?:@[\w.-]+\/)?\w[\w.-]*)/g
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i

/** Its notices come with the runtime, and its npm dependencies only download that. */
const NOT_BUNDLED = ['electron']

function importedPackages(root: string): string[] {
  const { devDependencies = {} } = readManifest(root)
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => SOURCE_FILE.test(path))
    .flatMap((path) => [...readFileSync(join(root, 'src', path), 'utf8').matchAll(PACKAGE_REFERENCE)])
    .map(([, name = '']) => name)
    .filter((name) => name in devDependencies && !NOT_BUNDLED.includes(name))
}

function findPackage(name: string, importer: string): string {
  const folder = join(importer, 'node_modules', name)
  if (existsSync(folder)) return folder
  if (dirname(importer) === importer) throw new Error(`The package ${name} is not installed.`)
  return findPackage(name, dirname(importer))
}

function noticeOf(folder: string): string {
  const { name, version, license = 'see below' } = readManifest(folder)
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/**
 * The licences of the npm packages that src/ imports and of all they depend on. Bundling drops their
 * licence files, and most of those licences ask to be passed on.
 */
export function bundledPackageNotices(root: string): string {
  const folders = new Set(importedPackages(root).map((name) => findPackage(name, root)))
  // A Set's iterator also visits what is added on the way.
  for (const folder of folders) {
    for (const name of Object.keys(readManifest(folder).dependencies ?? {})) {
      folders.add(findPackage(name, folder))
    }
  }
  const notices = [...new Set([...folders].map(noticeOf))].sort()
  return `${['Hangman is built with these packages.', ...notices].join(`\n\n${'-'.repeat(78)}\n\n`)}\n`
}
