import { execSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGES_FOLDER, SCRIPT_FOLDER } from './paths'

// The packages are read as files and never imported, so the app type-checks without them.
export function readPackageText(path: string): string {
  return readFileSync(join(PACKAGES_FOLDER, path), 'utf8')
}

export function readPackageJson<Content>(path: string): Content {
  return JSON.parse(readPackageText(path)) as Content
}

function isInstalled([name, version]: [string, string]): boolean {
  const manifest = join(name, 'package.json')
  if (!existsSync(join(PACKAGES_FOLDER, manifest))) return false
  return readPackageJson<{ version: string }>(manifest).version === version
}

export function installMissingPackages(): void {
  const manifest = readFileSync(join(SCRIPT_FOLDER, 'package.json'), 'utf8')
  const { devDependencies } = JSON.parse(manifest) as { devDependencies: Record<string, string> }
  if (Object.entries(devDependencies).every(isInstalled)) return
  execSync('npm install --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund', {
    cwd: SCRIPT_FOLDER,
    stdio: 'inherit',
  })
}
