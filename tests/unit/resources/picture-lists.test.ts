import { describe, expect, it } from 'vitest'
import { isSpeltIn } from '../../../scripts/lists/alphabets'
import { PICTURE_LANGUAGES, readLines, readResource, readRows } from './shipped-files'

const UNFIT_PICTURES = {
  beer: '1f37a',
  bomb: '1f4a3',
  church: '26ea',
  cigarette: '1f6ac',
  coffin: '26b0',
  dagger: '1f5e1',
  pill: '1f48a',
  pistol: '1f52b',
  wine: '1f377',
}

describe.each(PICTURE_LANGUAGES)('the %s list', (language) => {
  const path = `lists/${language}/words.tsv`
  const rows = readRows(language)
  const words = rows.map((row) => row.word)

  it('is NFC text with LF line ends, a header and five columns', () => {
    const text = readResource(path)
    const lines = readLines(path)
    expect(text).toBe(text.normalize('NFC'))
    expect(text).not.toContain('\r')
    expect(lines[0]).toBe('word\tclue\tcategory\tlevel\tpicture')
    expect(lines.filter((line) => line.split('\t').length !== 5)).toEqual([])
  })

  it('has at least 500 words', () => {
    expect(words.length).toBeGreaterThanOrEqual(500)
  })

  it('repeats no word and no picture', () => {
    expect(new Set(words.map((word) => word.toLocaleLowerCase(language))).size).toBe(rows.length)
    expect(new Set(rows.map((row) => row.picture)).size).toBe(rows.length)
  })

  it("spells words and categories with the language's own letters", () => {
    const names = rows.flatMap((row) => [row.word, row.category])
    expect(names.filter((name) => !isSpeltIn(language, name))).toEqual([])
  })

  it('has names of one or two words and 3 to 20 characters', () => {
    expect(words.filter((word) => word.split(' ').length > 2 || !/^.{3,20}$/.test(word))).toEqual([])
  })

  it('has 14 categories of at least 10 words', () => {
    const categories = new Set(rows.map((row) => row.category))
    expect(categories.size).toBe(14)
    for (const category of categories) {
      expect(rows.filter((row) => row.category === category).length, category).toBeGreaterThanOrEqual(10)
    }
  })

  it('leaves clue and level empty', () => {
    expect(rows.filter((row) => row.clue !== '' || row.level !== '')).toEqual([])
  })

  it('shows nothing unfit for children', () => {
    expect(rows.filter((row) => Object.values(UNFIT_PICTURES).includes(row.picture))).toEqual([])
  })
})

describe('spelling', () => {
  it('capitalises German nouns', () => {
    expect(readRows('de').filter((row) => !/(^| )\p{Lu}\S+$/u.test(row.word))).toEqual([])
  })

  it.each([
    ['el', 'joystick'],
    ['ru', 'кiт'],
    ['uk', 'мёд'],
    ['it', 'valigetta 24 ore'],
    ['de', 'Herz (Organ)'],
    ['fr', 'chat-'],
  ])('refuses in %s: %s', (language, word) => {
    expect(isSpeltIn(language, word)).toBe(false)
  })
})
