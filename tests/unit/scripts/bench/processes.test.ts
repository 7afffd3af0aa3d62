import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test } from 'vitest'
import {
  killTree,
  memoryMebibytes,
  parseStatus,
  processTree,
} from '../../../../scripts/bench/system/processes'

test('a name with spaces and brackets does not shift the fields', () => {
  const line = '42 (a) b (c) S 7 42 42 0 -1 4194560 900 0 0 0 30 4 2 1 20 0 1 0 500'
  expect(parseStatus(line)).toEqual({ id: 42, parent: 7, cpuMs: 370 })
})

test.runIf(process.platform === 'linux')(
  'grandchildren count, and an ended program is an error',
  async () => {
    const child = spawn('sh', ['-c', 'sh -c "sleep 30; true"; true'])
    const pid = child.pid!
    try {
      await expect.poll(() => processTree(pid).length, { timeout: 10_000 }).toBe(3)
      expect(memoryMebibytes(pid)).toBeGreaterThan(0)
    } finally {
      killTree(pid)
    }
    await once(child, 'exit')
    expect(() => memoryMebibytes(pid)).toThrow(/ended/)
  },
)
