import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { collectLicenses } from './scripts/compile/licenses'

const LICENSES = 'out/licenses'

// A sandboxed preload must be CommonJS, and the main process starts sooner that way.
const commonJs = { output: { format: 'cjs' } } as const

/** electron-store imports ajv for a schema option that is not used here. Loading it would slow the start. */
const withoutAjv: Plugin = {
  name: 'without-ajv',
  enforce: 'pre',
  resolveId: (id) => (/^ajv(-formats|\/)/.test(id) ? '\0no-ajv' : null),
  load: (id) => (id === '\0no-ajv' ? 'export const Ajv2020 = undefined; export default undefined' : null),
}

export default defineConfig({
  main: {
    plugins: [withoutAjv, collectLicenses(LICENSES)],
    build: { minify: true, externalizeDeps: false, rolldownOptions: commonJs },
  },
  preload: { build: { minify: true, externalizeDeps: false, rolldownOptions: commonJs } },
  renderer: {
    plugins: [svelte(), collectLicenses(LICENSES)],
    // The content security policy allows no inlined files.
    build: { minify: true, assetsInlineLimit: 0 },
  },
})
