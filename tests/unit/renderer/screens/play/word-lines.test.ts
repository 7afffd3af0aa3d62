import fc from 'fast-check'
import { expect, test } from 'vitest'
import { wordLines } from '../../../../../src/renderer/screens/play/word-lines'

const linesOf = (text: string) =>
  wordLines([...text]).map((line) => line.map((index) => text[index]).join(''))

test('a title wraps evenly between words', () => {
  expect(linesOf('The Lion, the Witch and the Wardrobe')).toEqual(['The Lion, the Witch', 'and the Wardrobe'])
})

test('a word of 40 letters stays whole', () => {
  expect(linesOf('a'.repeat(40))).toHaveLength(1)
})

test('every letter is shown once, in order, on a line of readable length', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'aaaabbbb -'), maxLength: 120, size: 'max' }),
      (text) => {
        const lines = linesOf(text)
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
        expect(lines.every((line) => line.length <= 42)).toBe(true)
      },
    ),
  )
})
