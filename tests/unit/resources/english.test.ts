import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const bytes = readFileSync(new URL('../../../resources/lists/en/words.tsv', import.meta.url))
const text = bytes.toString('utf8')
const [header, ...lines] = text.replace(/\n$/, '').split('\n')
const rows = lines.map((line) => {
  const cells = line.split('\t')
  const [word = '', clue = '', category = '', level = ''] = cells
  return { word, clue, category, level, columns: cells.length }
})
const categories = [...new Set(rows.map((row) => row.category))]
const LEVELS = ['1', '2', '3']

/** The word and what is left of it without a common ending: "runner" gives "runn" and "run". */
function stems(word = '') {
  const endings = 's es e y ies ed ing er or ist ian ful ness ous ion ation ment ly al ic'.split(' ')
  const cut = endings.filter((end) => word.endsWith(end)).map((end) => word.slice(0, -end.length))
  return [word, ...cut, ...cut.map((stem) => stem.replace(/(.)\1$/, '$1'))].filter((stem) => stem.length >= 3)
}

/** Whether a clue shows the word, a word with the same stem, or the start or end of a compound. */
function givesAway(word = '', clue = '') {
  const lower = clue.toLowerCase()
  if (lower.includes(word)) return true
  const own = stems(word)
  return (lower.match(/[a-z]{3,}/g) ?? [])
    .filter((token) => token !== 'the' && token !== 'and')
    .some(
      (token) =>
        stems(token).some((stem) => own.includes(stem)) ||
        [token, token.replace(/(s|ing|ed)$/, '')].some(
          (part) => part.length >= 3 && (word.startsWith(part) || word.endsWith(part)),
        ),
    )
}

describe('the English word list', () => {
  it('is UTF-8 with LF line ends and no byte order mark', () => {
    expect(text).not.toMatch(/[\r\uFEFF\uFFFD]/)
    expect(text.endsWith('\n')).toBe(true)
  })

  it('has the header and five columns in every row', () => {
    expect(header).toBe('word\tclue\tcategory\tlevel\tpicture')
    expect(rows.filter((row) => row.columns !== 5)).toEqual([])
  })

  it('has at least 1,500 words', () => {
    expect(rows.length).toBeGreaterThanOrEqual(1500)
  })

  it('has at least 15 categories with short title-case names', () => {
    expect(categories.length).toBeGreaterThanOrEqual(15)
    const title = /^[A-Z][a-z]+( (and|the|[A-Z][a-z]+))*$/
    expect(categories.filter((name) => !title.test(name) || name.length > 24)).toEqual([])
  })

  it('has three levels', () => {
    expect([...new Set(rows.map((row) => row.level))].sort()).toEqual(LEVELS)
  })

  it.each(categories)('gives each level at least a fifth of %s', (category) => {
    const own = rows.filter((row) => row.category === category)
    for (const level of LEVELS) {
      const share = own.filter((row) => row.level === level).length / own.length
      expect(share, `level ${level}`).toBeGreaterThanOrEqual(0.2)
    }
  })

  it('repeats no word and no clue', () => {
    for (const column of [rows.map((row) => row.word), rows.map((row) => row.clue)]) {
      const values = column.map((value) => value.toLowerCase())
      expect(values.filter((value, index) => values.indexOf(value) !== index)).toEqual([])
    }
  })

  it('has only words of 3 to 13 letters from a to z', () => {
    expect(rows.filter((row) => !/^[a-z]{3,13}$/.test(row.word))).toEqual([])
  })

  it('keeps clues to 70 characters', () => {
    expect(rows.filter((row) => row.clue.length > 70)).toEqual([])
  })

  it('starts clues with a capital and ends them without a full stop', () => {
    expect(rows.filter((row) => !/^[A-Z].*[^.\s]$/.test(row.clue))).toEqual([])
  })

  it('has no clue that gives its word away', () => {
    const leaks = rows.filter((row) => givesAway(row.word, row.clue))
    expect(leaks.map((row) => `${row.word}: ${row.clue}`)).toEqual([])
  })
})

describe('the give-away check', () => {
  it.each([
    ['cat', 'Cats purr'],
    ['baker', 'Up early, baking bread'],
    ['runner', 'Someone who runs'],
    ['rainbow', 'Look for it when it rains'],
    ['rainbow', 'A bow in the sky'],
  ])('catches %s in "%s"', (word, clue) => {
    expect(givesAway(word, clue)).toBe(true)
  })

  it('passes a fair clue', () => {
    expect(givesAway('rainbow', 'An arch of seven stripes in the sky')).toBe(false)
  })
})
