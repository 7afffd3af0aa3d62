import { describe, expect, it } from 'vitest'
import { missingPackages } from '../../../../scripts/setup/system-packages.mjs'

const LISTING = [
  'installed libnss3, ',
  'installed libasound2t64, libalsa, libasound2 (= 1.2.11-1)',
  'config-files xvfb, xserver',
  'not-installed openbox, ',
].join('\n')

describe('missingPackages', () => {
  it('accepts a package by its own name, or by one that it provides', () => {
    expect(missingPackages(['libnss3', 'libasound2'], LISTING)).toEqual([])
  })

  it('misses what is removed, never installed, unknown, or only part of a name', () => {
    const wanted = ['xvfb', 'openbox', 'xdotool', 'libnss']
    expect(missingPackages(wanted, LISTING)).toEqual(wanted)
  })
})
