/** How much a row stands out from the entries around it, as a title, a heading or a remark does. */
import { cellsOf, filledCells, type Block, type Row } from '../blocks'
import { isGroupName, isNumberedGroup, meaningOf } from '../language/column-names'
import { clamp, hasLetter, opening, quantile, sampleOf, share, sum, wordCount } from '../measure'

/** From these contrasts on, a row may be no entry, is none if the list opens with its like, and is none. */
export const CONTRAST = { faint: 0.5, likely: 0.75, clear: 1.25 }
/** What makes a row stand out. The cues add up. */
const CUES = {
  unmarked: 3, // It has no number or bullet, and the other rows have.
  lone: 0.9, // It has no clue, and the other rows have.
  leading: 0.5, // It comes before the first row with a clue.
  labelled: 2, // "Pets:", "Week 3", "A" in an index, a bold line, or an item with items under it.
  titled: 1, // "Spelling words", "animals".
  louder: 0.5, // It has a capital where few have, and as much again if it is all in capitals.
  longer: 0.5, // It has two words more than most, or half as much for one.
  numbered: 0.5, // It has a digit, and few others have.
  apart: 0.5, // It is alone between blank lines, and the entries are not.
  gap: 0.5, // Beside another cue, a blank line before it, and as much for one after it.
}
/** Below the first share a look is rare. From the others on, clues are usual, and so are gaps or a length. */
const USUAL = { look: 0.3, clue: 0.45, most: 0.66 }
/** The fewest initials that show an order, rows in a group, and extra words in a remark. */
const FEWEST = { sorted: 8, grouped: 4, remark: 4 }
const LONGEST_TITLE = 9
/** Names of columns that are in too many phrases: "front door". */
const EVERYDAY = /^(?:front|set|deck|solution|entry|group|subject|term|expression)$/i

export const isListWord = (word: string): boolean =>
  /word|category/.test(meaningOf(word)?.role ?? '') && !EVERYDAY.test(word)
/** "word" may be an entry. "words" and "vocabulary" hardly are. */
const isTopic = (word: string): boolean => /s$|.{8}/.test(word) && (isGroupName(word) || isListWord(word))
const isTitle = (words: string[]): boolean =>
  isGroupName(words.join(' ')) || words.some((word) => isTopic(word) || (words[1] && isListWord(word)))
/** Web pages also set sentences as headings. */
export const isText = ({ kind, text }: Row): boolean =>
  kind === 'heading' ? /\p{Ll}\.\s*$/u.test(text) : kind !== 'comment'
export const isPaired = (row: Row): boolean => row.cells !== undefined && filledCells(row).length > 1
export const labelOf = (row: Row): string => (isPaired(row) ? row.text.trim() : (filledCells(row)[0] ?? ''))
const isInitial = (text: string): boolean => /^\s*\p{Lu}\s*$/u.test(text)
const isLoneWord = (row?: Row): boolean => !!row && !isPaired(row) && /^\p{L}+$/u.test(labelOf(row))
const wordOf = (row: Row): string => opening(cellsOf(row).find(hasLetter) ?? '').trim()
/** 0 for "cat", 1 for "Cat" and "USA", and 2 for "PETS". */
export const caseOf = (text: string): number =>
  Number(/^\P{L}*\p{Lu}/u.test(text)) + Number(/^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u.test(text))
export const firstOf = (rows: Row[]): number =>
  rows.findIndex((row) => row.kind !== 'comment' && hasLetter(row.text))

/** Some programs sort all capitals before all small letters. */
export function isAlphabetical(texts: readonly string[]): boolean {
  const initials = texts.flatMap((text) => /^[a-z]/i.exec(text)?.[0] ?? []).join('')
  const isSorted = (letters: string): boolean => letters === [...letters].sort().join('')
  return new Set(initials).size >= FEWEST.sorted && (isSorted(initials) || isSorted(initials.toLowerCase()))
}

export function contrastsOf(rows: Row[], isBuiltIn: Block['isBuiltIn']): number[] {
  const first = firstOf(rows)
  const sample = sampleOf(rows).filter((row) => isText(row) && hasLetter(row.text))
  const texts = sample.slice(1).map(wordOf)
  const isRare = (test: (text: string) => boolean): boolean => !!texts[1] && share(texts, test) < USUAL.look
  // Headings would break the order.
  const isSorted = isAlphabetical(sample.map(wordOf))
  const rareCase = [isRare((text) => caseOf(text) > 0), isRare((text) => /^\P{Ll}+$/u.test(text))]
  // What begins the next row too is a category.
  const mayBeTitled = !isSorted && texts.length > 1 && texts[0] !== wordOf(sample[0] as Row)
  const [rareGroups, rareDigits] = [isRare(isNumberedGroup), isRare((text) => /\d/.test(text))]
  const rareBold = share(sample, (row) => row.isBold) < USUAL.clue
  const rareColons = share(sample, (row) => wordOf(row).endsWith(':') || /:\s*$/.test(row.text)) < USUAL.most
  const usualWords = texts.length > 1 ? quantile(texts.map(wordCount), USUAL.most) : Infinity
  const [paired, marked] = [share(sample, isPaired), share(sample, (row) => row.kind === 'item')]
  const gapShare = share(sample, (row) => row.afterGap && row !== rows[first])
  const hasGroups = gapShare < USUAL.most
  const isEntry = paired < USUAL.clue ? isLoneWord : isPaired
  const firstPair = paired < USUAL.clue ? 0 : rows.findIndex(isPaired)
  const isApart = (index: number): boolean =>
    Array.from({ length: FEWEST.grouped }).every((_, step) => rows[index + 1 + step]?.afterGap === !step)
  const hasInitials = texts.filter(isInitial).length > 1 && isRare(isInitial)

  /** The cues that tell only at the head of a list or group. */
  const looksOf = (text: string): number[] => [
    CUES.titled * Number(mayBeTitled && isTitle(text.toLowerCase().split(/[\s:]+/))),
    CUES.louder * (isSorted ? 0 : rareCase.slice(0, caseOf(text)).filter(Boolean).length),
    CUES.longer * clamp((wordCount(text) - usualWords) / 2),
    CUES.numbered * Number(rareDigits && /\d/.test(text) && hasLetter(text)),
  ]
  const found = rows[first] && isText(rows[first]) ? looksOf(wordOf(rows[first])) : []
  const firstLooks = sum(found) < CONTRAST.faint ? [] : found
  const isBare = paired + marked === 0 && !firstLooks[0] && (firstLooks[1] ?? 0) <= CUES.louder

  return rows.map((row, index) => {
    const isItem = row.kind === 'item'
    const opens = !isItem && (index === first || (hasGroups && row.afterGap))
    if (hasInitials && isInitial(row.text)) return CUES.labelled
    // Nearly every row of a long list ends here.
    if (isBare && !opens && !row.isBold && !/[\s:]/.test(row.text)) return 0
    const [previous, next] = [rows[index - 1], rows[index + 1]]
    // People leave off the markers for a run of entries, too.
    const isInRun = isEntry(row) && [previous, next].some((other) => other && !other.kind && isEntry(other))
    const unmarked = isItem || marked < USUAL.look || isInRun ? 0 : CUES.unmarked * marked
    const isGroup = rareGroups && isNumberedGroup(row.text) && !/\t.*\S/.test(row.text)
    const group = isGroup || (rareColons && wordOf(row).endsWith(':')) ? CUES.labelled : 0
    // A title can hold the separator too: "Topic: Weather".
    const words = index === first && firstLooks.length > 0 ? row.text.split(/\P{L}+/u) : []
    const isNamed = words.some(isListWord) || (words.length > 0 && meaningOf(wordOf(row))?.isExact)
    if (isPaired(row)) return unmarked + group + (isNamed && words.length <= LONGEST_TITLE ? CUES.titled : 0)

    const text = opening(labelOf(row))
    // "Hund -" is a word whose clue is yet to be written, and so are those that follow others without one.
    const isAmid = (isLoneWord(next) && hasLetter(text)) || (!opens && isLoneWord(previous) && !caseOf(text))
    const isLone = paired >= USUAL.clue && !isAmid && !(row.cells?.length === 2 && /[-=]\s*$/.test(row.text))
    const isParent = isItem && next?.kind === 'item' && (next.depth ?? 0) > (row.depth ?? 0)
    const looks = looksOf(text)
    // Amid the entries, a row stands out only as the first one does, or as "Week two" and "Page 1" do.
    const isHead = opens || unmarked || isLone || (!isItem && looks[1] && (looks[0] || / \d+$/.test(text)))
    const isRemark = !isHead && !isItem && wordCount(text) >= usualWords + FEWEST.remark
    const look =
      sum(looks.filter((_, cue) => isHead || (!isItem && firstLooks[cue]))) + (isRemark ? CUES.longer : 0)
    // A built-in name or idiom is an entry, however it looks. Only at the head may a name also be a title.
    const mayBeKnown = look > 0 && text.includes(' ') && !isLone && !(opens && (looks[0] || caseOf(text)))
    const contrast = sum([
      mayBeKnown && isBuiltIn?.(text) ? 0 : look,
      unmarked + group,
      isLone ? CUES.lone * paired : 0,
      index < firstPair && !isAmid ? CUES.leading : 0,
      isParent || (rareBold && row.isBold) ? CUES.labelled : 0,
      opens && isApart(index) && isApart(first) ? CUES.apart : 0,
    ])
    const gaps = [row.afterGap || (index === first && gapShare > 0), next?.afterGap].filter(Boolean).length
    return contrast < CONTRAST.faint ? 0 : contrast + (opens && hasGroups ? CUES.gap * gaps : 0)
  })
}
