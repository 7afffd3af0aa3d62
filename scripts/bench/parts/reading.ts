import { readListFile } from '../../../src/main/lists/reader'
import { ratioVerdict, spread, type Verdict } from '../report'
import { median } from '../statistics'
import { takeTurns } from '../turns'
import { GERMAN, readWords } from '../word-lists'

const READINGS = 21
const MOST = 4

export async function measureReading(): Promise<Verdict[]> {
  const plain = async (): Promise<unknown> => new Set(readWords(GERMAN).map((word) => word.normalize()))
  const reader = async (): Promise<void> => {
    if (!(await readListFile(GERMAN)).ok) throw new Error('The reader refused ngerman.')
  }
  const samples = await takeTurns([plain, reader], READINGS, async (read) => {
    const start = performance.now()
    await read()
    return performance.now() - start
  })
  const [plainMs = [], readerMs = []] = samples.values()
  console.log(`The reader: ${spread(readerMs, ' ms')}. A plain read: ${spread(plainMs, ' ms')}.`)
  return [ratioVerdict('Reading ngerman', median(readerMs) / median(plainMs), MOST, 'a plain read')]
}
