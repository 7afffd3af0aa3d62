import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'hangman-solve-'))
writeFileSync(join(folder, 'list.txt'), 'apple\nCafé\nice cream\nbanana\n')
writeFileSync(join(folder, 'secrets.txt'), 'banana\nкошка\n')
afterAll(() => rmSync(folder, { recursive: true }))

function solve(...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, ['--import', 'tsx', 'scripts/solve.ts', ...args], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: folder },
  })
}

/** Each word with its guesses in alphabetical order. */
function gamesIn(output: string): [string, string][] {
  return output
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'))
    .map(([word, guesses]) => [word!, [...guesses!].sort().join('')])
}

describe('the solve tool', () => {
  it('plays every word of the list, in order', () => {
    const { status, stdout } = solve('list.txt')
    expect(status).toBe(0)
    expect(gamesIn(stdout)).toEqual([
      ['apple', 'aelp'],
      ['Café', 'acef'],
      ['ice cream', 'aceimr'],
      ['banana', 'abn'],
    ])
  })

  it('plays other secrets, and loses one in another alphabet on the sixth miss', () => {
    const { status, stdout } = solve('list.txt', '--secrets', 'secrets.txt')
    expect(status).toBe(0)
    expect(gamesIn(stdout)).toEqual([
      ['banana', 'abn'],
      ['кошка', expect.stringMatching(/^[a-z]{6}$/)],
    ])
  })

  it.each([
    [[], 'Usage:'],
    [['list.txt', 'secrets.txt'], 'Usage:'],
    [['list.txt', '--secrets'], 'Usage:'],
    [['list.txt', '--fast'], '--fast'],
    [['list.txt', '--secrets', 'absent.txt'], 'absent.txt'],
  ])('refuses %j', (args, message) => {
    expect(solve(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) })
  })
})
