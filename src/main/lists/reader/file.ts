import { readFile, stat } from 'node:fs/promises'
import { LIMITS } from '../../../shared/reading'
import { Refused } from './refused'

/** Pictures and sounds can make these of any size. Only their text has a limit. */
const WITH_MEDIA = /\.(?:apkg|colpkg|docx|xlsx|odt|ods)$/i

/** Looks before it reads: opening a pipe would wait for ever, and a huge file would fill the memory. */
export async function loadFile(path: string): Promise<Buffer> {
  try {
    const stats = await stat(path)
    if (stats.isDirectory()) throw new Refused('folder')
    if (!stats.isFile()) throw new Refused('not-a-file')
    if (stats.size <= LIMITS.fileBytes) return await readFile(path)
    if (!WITH_MEDIA.test(path)) throw new Refused('too-large')
    const { repack, unpack } = await import('./markup/archive')
    return repack(await unpack(path))
  } catch (error) {
    if (error instanceof Refused) throw error
    const { code } = error as NodeJS.ErrnoException
    throw new Refused(code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'unreadable')
  }
}

/** A Hunspell dictionary keeps its encoding and the meaning of its flags in an .aff file beside it. */
export async function loadAffixes(path: string): Promise<Buffer | undefined> {
  if (!/\.dic$/i.test(path)) return undefined
  return loadFile(path.slice(0, -3) + (path.endsWith('DIC') ? 'AFF' : 'aff')).catch(() => undefined)
}
