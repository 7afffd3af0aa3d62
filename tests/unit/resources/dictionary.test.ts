import { describe, expect, it } from 'vitest'
import { readLines } from './shipped-files'

describe('the English dictionary', () => {
  const words = readLines('dictionaries/en.txt')
  const known = new Set(words)

  function present(candidates: string): string[] {
    return candidates.split(' ').filter((word) => known.has(word))
  }

  it('has 55,000 to 65,000 words, sorted and distinct', () => {
    expect(words.length).toBeGreaterThanOrEqual(55_000)
    expect(words.length).toBeLessThanOrEqual(65_000)
    expect(words).toEqual([...known].sort())
  })

  it('has only lower-case words of three letters or more', () => {
    expect(words.filter((word) => !/^[a-z]{3,}$/.test(word))).toEqual([])
  })

  it('uses American spelling', () => {
    expect(present('color colour theater theatre')).toEqual(['color', 'theater'])
  })

  it('leaves out profanity and sexual words, with their inflections', () => {
    expect(present('shit shitty fucking bitches whore raped raping orgies porn')).toEqual([])
  })

  it('leaves out cruel words that profanity filters miss', () => {
    expect(present('noose nooses decapitate holocaust cripple crippled retarded midget')).toEqual([])
  })

  it('keeps innocent words that resemble blocked ones', () => {
    const innocent = 'assess butter class cockpit grape peer prices pudding spices swallow testing therapist'
    expect(present(innocent)).toEqual(innocent.split(' '))
  })
})
