import { dirname, join } from 'node:path'

/** A package keeps its data beside the asar. Inside, the index of so many files would slow every start. */
export function shippedFolders(): Record<'resources' | 'packageNotices', string> {
  const app = join(__dirname, '../..')
  return app.endsWith('.asar')
    ? { resources: dirname(app), packageNotices: join(dirname(app), 'package-licenses') }
    : { resources: join(app, 'resources'), packageNotices: join(app, 'out/licenses') }
}
