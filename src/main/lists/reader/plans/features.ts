/** What the scorer holds against a plan. Most features are a share of the rows, so a weight is one row's cost. */
import { filledCells } from '../blocks'
import { isGroupName, meaningOf } from '../language/column-names'
import { clamp, commonest, FEW, mean, MOSTLY, NEARLY_ALL, share, sum, tally } from '../measure'
import { PLAIN_WORD } from '../tidy'
import { hasLabel, isLabelled } from './apply'
import { isField, isIndented } from './cut'
import { IN_WORDS, MARKS, STRENGTHS, strongest, type Mark } from './marks'
import { sharesStem } from './notes'
import type { Fields } from './outline'
import { isScattered } from './plan'
import { repeatsOf, unlikeness, type Column } from './traits'
import type { Trial, Tried } from './trial'

type Amount = number | boolean | null | undefined
type Feature = { weight: number; measure: (trial: Trial) => Amount }

const LOOSE = STRENGTHS.punctuation.throughout
/** Words in a phrase, or items in a line, count from the first of these numbers and wholly at the second. */
const MANY = { from: 2, to: 6 }
/** The usual number of categories, and what it is worth to have any. */
const CATEGORIES = { usual: 16, gain: 0.3 }
/** The characters of a line that may be wrapped, the extra words of a clue that explains, and an entry's lines. */
const LONG = { line: 60, clue: 3, stack: 4 }
/** What a sign counts that is only likely: a capital for a name, or a known name among other words. */
const LIKELY = 0.75
/** How many times a feature counts in its worst case. */
const TIMES = { wordLike: 3, oneSided: 4, phrase: 4, sparse: 6 }
export const PHRASE_SIGN =
  /(?:^(?!be |do |go )|\s)(?:\S{1,2}|the|and|for|d(?:er|ie|as|el)|und|l[eoa]s|your?|are)(?!\S)|[,.!?:;'’](?!\S)|\d/i
/** How well a column's name suits each use: 1 for the very name, below 0 for another's. */
const SUITS: Record<'word' | 'clue' | 'category', Record<string, number>> = {
  word: { word: 1, language: 0.7, clue: -2, extra: -2, note: -2, category: -2, ignored: -2 },
  clue: { clue: 1, language: 0.7, extra: 0.4, note: 0.3, category: -2, ignored: -1 },
  category: { category: 1 },
}

const feature = (weight: number, measure: Feature['measure']): Feature => ({ weight, measure })
/** Rows that give no entry count too, so that dropping one hides nothing. */
const perRow = ({ entries, others }: Trial, measure: (entry: Tried) => Amount): number =>
  sum(entries.map((entry) => Number(measure(entry) ?? 0))) / (entries.length + others.length)
const each = (weight: number, measure: (entry: Tried, trial: Trial) => Amount): Feature =>
  feature(weight, (trial) => perRow(trial, (entry) => measure(entry, trial)))
const many = (count: number): number => clamp((count - MANY.from) / (MANY.to - MANY.from))
const firstLine = (text: string): string => text.split('\n', 1).join().toLowerCase()
const isCut = ({ fields }: Tried): boolean => fields.cells.length > 1
const isSure = ({ strength }: Mark): boolean => STRENGTHS[strength].throughout > LOOSE
const isVaried = ({ fill, repeats, role }: Column): boolean =>
  fill > MOSTLY && repeats < MOSTLY && !/ignored|category|note/.test(role)

/** How surely the plan's separator is one, in the rows that it cuts. */
function cutStrength({ plan: { separator, stack }, body, block, traits }: Trial): number {
  if (block.shape !== 'lines' || stack === 'label') return STRENGTHS.certain.throughout
  if (!separator) return stack ? LOOSE : 0
  const own = MARKS.find((mark) => mark.separator === separator)?.separator ?? null
  const texts = body.flatMap(({ row, cells }) => (cells.length > 1 ? traits(row.text).marks : []))
  return strongest(texts, (mark) => mark.separator === own)
}

export const FEATURES = {
  /** A word has no letters, is too long, or is Han, an id or phonetics. In a column of good ones, that is a slip. */
  unplayable: each(1.2, ({ word, first }, { plan, columns }) => {
    const isSlip = word && plan.split === 'columns' && (columns[plan.wordColumn]?.unplayable ?? 1) < MOSTLY
    return first.isUnplayable && (isSlip ? FEW : 1)
  }),
  /** Entries are short and no sentences, though a list of sayings must still beat any cut of them. */
  wordy: each(0.6, ({ first, whole, noted }) => {
    const length = Math.max(many(first.words), noted.isSure ? 0 : many(whole.words) / 2)
    return Math.max(length, first.isSentence ? MOSTLY : 0)
  }),
  /** Words that come again and again are categories. */
  repeated: feature(0.8, ({ plan, entries }) => {
    return plan.split !== 'words' && repeatsOf(entries.map(({ written }) => written))
  }),
  /** "Definition" and "Example", at the start of several lines, are labels. */
  fieldName: each(2, ({ fields: { cells }, right }, { plan, columns }) => {
    const isLabel = plan.separator === ':' && (right.words > MANY.to || meaningOf(cells[0] ?? '')?.isExact)
    return isLabel && columns[0]?.repeats
  }),
  /** A separator is still in the word, as sure as its mark is. Beside a sure cut, a comma or hyphen is none. */
  uncut: feature(1, (trial) => {
    const { split, separator } = trial.plan
    const isApart = split === 'columns' && cutStrength(trial) > LOOSE
    const marksOf = ({ first, whole, noted }: Tried): number =>
      !noted.isSure ? whole.marks : isApart ? first.marks : whole.marks & ~IN_WORDS
    const counts = (mark: Mark): boolean => !isApart || (!mark.isInWords && mark.separator !== separator)
    return strongest(trial.entries.map(marksOf), counts) * perRow(trial, () => 1)
  }),
  /** "der Hund, -e" has a note, but among sayings and titles a comma or bracket belongs to the entry. */
  notes: feature(0.5, (trial) => {
    const phrases = share(trial.entries, ({ first }) => first.words > (first.isTitle ? 1 : MANY.from))
    const [ifSure, ifNot] = trial.plan.notes ? [0, phrases] : [2, 1 - phrases]
    return perRow(trial, ({ noted }) => noted.note !== undefined && (noted.isSure ? ifSure : ifNot))
  }),

  /** The clue is another cell again, a form of it, or an example that gives it away. A few translations are so too. */
  echoing: feature(0.45, (trial) => {
    const echoes = ({ word, clue = '', first, meaning, fields: { cells } }: Tried): Amount =>
      meaning.words > first.words
        ? firstLine(clue).slice(0, LONG.line).includes(firstLine(word))
        : cells.filter((cell) => !/[,;]/.test(cell) && sharesStem(cell.trim(), clue)).length > 1
    return trial.columns.length > 2 && perRow(trial, (entry) => entry.word.length > 2 && echoes(entry)) ** 2
  }),
  /** One clue for many words is their category. */
  repeatedClue: each(0.4, ({ clue }, { plan, columns }) => !!clue && columns[plan.clueColumn ?? -1]?.repeats),
  /** An entry has no clue, though its row has a meaning. */
  lostClue: each(0.5, ({ clue, fields: { cells } }, { spare, traits }) => {
    const meanings = spare.filter(({ role, repeats }) => role !== 'ignored' || repeats < MOSTLY)
    return !clue && meanings.some(({ index }) => !traits(cells[index] ?? '').isMeaningless)
  }),
  /** A long row of short items, after a capital, is more likely a group of words than a clue. */
  listed: each(0.4, ({ clue = '', word, first, meaning }) => {
    const items = meaning.words < clue.split(',').length * (1 + MOSTLY) ? clue.split(',').length : 0
    return items > 2 && (isGroupName(word) ? 1 : first.isCapital && many(items) ** 2)
  }),

  /** A surer separator is left in the clue, and not after a label that comes again. */
  uncutClue: feature(1.5, (trial) => {
    const clues = new Map(trial.entries.map(({ clue = '' }) => [clue.split(':')[0], firstLine(clue)]))
    const marks = [...clues.values()].map((clue) => trial.traits(clue).marks)
    return clamp((strongest(marks, isSure) * marks.length) / trial.entries.length - cutStrength(trial))
  }),
  /** Punctuation was cut at, within a paragraph, a saying, a title or a name with a number. */
  cutPhrase: feature(1.6, (trial) => {
    const { separator } = trial.plan
    const [strength, coverage] = [cutStrength(trial), share(trial.entries, isCut)]
    if (!separator || separator === ';' || strength > STRENGTHS.usual.throughout) return 0
    // Where a sure mark is in every line, titles and their translations are not told apart.
    const hasSubtitles = separator === ':' && share(trial.entries, ({ right }) => right.words > 1) > MOSTLY
    const isDoubtful = strength <= LOOSE || trial.entries.length === 1 || coverage < LIKELY || hasSubtitles
    return perRow(trial, ({ left, right }) => {
      const isSaying =
        separator === ',' && left.words > 1 && (coverage < NEARLY_ALL || right.isSentence || right.isFlowing)
      const isTitle =
        separator === ' ' ? right.isTitle || !right.script : right.isTitle && left.words + right.words > 2
      return right.words > 0 && (left.isFlowing || (isDoubtful && (isSaying || (left.isTitle && isTitle))))
    })
  }),
  /** Lines were stacked, or cut at a mark that is also punctuation, and the rest does not explain the word. */
  looseCut: feature(0.3, (trial) => {
    const { plan, entries, traits } = trial
    const doubt = ({ left, right, fields: { row } }: Tried): Amount => {
      const [, below, third] = row.lines ?? []
      if (below && entries.length > 1 && (isField(below.text) || traits(below.text).isMeaningless)) return 0
      const areWords = third && row.lines?.every(({ text }) => PLAIN_WORD.test(text))
      if (plan.stack && !plan.separator && (!below || areWords || entries.length <= 2)) return TIMES.oneSided
      if (!right.words || left.script !== right.script || (plan.stack === 'item' && !below?.kind)) return 0
      return plan.separator === ' ' ? 1 : 2 * clamp(MOSTLY - (right.words - left.words) / LONG.clue)
    }
    return plan.split === 'columns' && cutStrength(trial) <= LOOSE && perRow(trial, doubt)
  }),
  /** A line went on with the clue above, though no long line led to it. More so, if it looks like an entry. */
  continued: feature(0.3, ({ plan, body, block, traits }) => {
    const cost = (text: string, above: string): number => {
      const { words, isCapital, isMeaningless } = traits(text.replace(/ \(.*/, ''))
      if (isField(text) || isMeaningless || (above.length > LONG.line && !isCapital)) return 0
      return words <= (isCapital ? MANY.from : 1) ? TIMES.wordLike : 1
    }
    const costs = body.flatMap(({ row }) => row.lines?.slice(1).map(({ text }) => cost(text, row.text)) ?? [])
    return plan.stack === 'separator' && sum(costs) / block.rows.length
  }),
  /** A long stack has lines with a separator, each after a word of its own and not a label that comes again. */
  swallowed: feature(1, ({ body, block, traits }) => {
    const below = body.flatMap(({ row }) => row.lines?.slice(LONG.stack).map(({ text }) => text) ?? [])
    const pairs = below.filter((text) => strongest([traits(text).marks], isSure) > 0 && !isField(text))
    return new Set(pairs.map((text) => text.split(':')[0])).size / block.rows.length
  }),
  /** A table of one row is more likely a line of words or cards. */
  oneRow: feature(0.4, ({ plan: { split, separator }, rows: [row, next] }) => {
    const isPair = !separator || (separator !== ',' && row?.text.split(separator).length === 2)
    return split === 'columns' && !next && !isPair
  }),
  /** A line has no clue amid others that have, above all a long one; or it has single words to spare. */
  ragged: feature(0.3, (trial) => {
    const paired = trial.entries.filter(isCut)
    const usual = mean(paired.map(({ first }) => first.words))
    const odds = Math.min(1, paired.length / (trial.entries.length - paired.length))
    const cost = ({ first }: Tried): number => odds && odds + clamp((first.words - usual) / 2)
    const overflows = ({ row, cells }: Fields): boolean =>
      filledCells(row).length > cells.length && !/[^\s,;] /.test(row.text)
    return perRow(trial, (entry) => (isCut(entry) ? 2 * Number(overflows(entry.fields)) : cost(entry)))
  }),
  /** A row gave no entry, and is no heading over several. Or it gave one, though it is indented under an item. */
  skipped: feature(0.5, ({ others, entries, rows }) => {
    const lost = others.filter(({ role, size }) => /outside|title/.test(role) || size === 1)
    const under = rows.some(({ kind }) => kind === 'item') ? entries.map(({ fields }) => fields.row) : []
    return (lost.length + under.filter(isIndented).length) / (entries.length + others.length)
  }),

  /** Most lists have one entry a line, and the others have several in nearly every line, or cards with two sides. */
  scattered: feature(0.2, ({ plan, block, entries, body }) => {
    const isSparse = plan.cards ? share(entries, isCut) < LIKELY : entries.length < body.length * (1 + MOSTLY)
    return (isScattered(plan) || !!plan.cards) && (isSparse ? TIMES.sparse : block.rows.length > 1)
  }),
  /** What was cut into words looks like a phrase, or like items between commas. */
  phrasal: feature(1, ({ plan, body, rows, traits }) => {
    const likeness = ({ row: { text } }: Fields): number => {
      const { words, isFlowing, isCapital, isTitle } = traits(text)
      const hasMark = strongest([traits(text.split(/ +/, MANY.from + 1).join(' ')).marks], isSure) > 0
      if (hasMark || text.split(', ').length > words * FEW + 2) return 2
      if (isFlowing) return 0
      if (words <= MANY.from || (words < 2 * MANY.to && PHRASE_SIGN.test(text))) return 1
      return isCapital && !isTitle ? LIKELY : rows.length > 1 || isTitle ? 1 - many(words + 1) : 0
    }
    return plan.split === 'words' && mean(body.map(likeness))
  }),
  /** What was cut into items has the even rows, unlike columns or names of a table. The names of groups are a gain. */
  tabular: feature(0.5, ({ plan, names, body, columns }) => {
    const [first, ...rest] = columns.filter(({ fill }) => fill > 0)
    if (!first || plan.split !== 'items' || share(body, (one) => hasLabel(one.cells, plan)) > FEW) return 0
    const areGroups = names.flatMap((name) => (name ? isGroupName(name) || name === names[1] : []))
    if (rest.length > 0 && share(areGroups, Boolean) > MOSTLY) return -1
    const cells = body.map(({ row }) => filledCells(row))
    const width = commonest(cells.map(({ length }) => length)) ?? 0
    const even = share(cells, ({ length }) => length === width) / Math.max(1, width - 1)
    const shape = body.length > 1 ? even + mean(rest.map((column) => unlikeness(first, column))) : 0
    return shape + share(cells.flat(), (cell) => /\S[,;]/.test(cell))
  }),

  /** The word mostly comes first, above all before a dash or colon, unless single words follow long clues. */
  reversed: each(0.15, ({ first }, { plan }) => {
    const isReversed = (plan.clueColumn ?? Infinity) < plan.wordColumn
    return isReversed && (isLabelled(plan) ? 2 : 1) * (first.words > 1 ? TIMES.phrase : 1)
  }),
  /** The word is mostly the first column that can be played, and the clue the next. */
  passedOver: feature(0.15, ({ spare, plan: { wordColumn, clueColumn } }) => {
    const passed = spare.filter((one) => isVaried(one) && one.index < Math.max(wordColumn, clueColumn ?? 0))
    return sum(passed.map(({ index, unplayable }) => (index < wordColumn ? 1 - unplayable : FEW)))
  }),
  /** A gain: the columns' names suit their uses, which is unlikely to be chance. */
  named: feature(-0.3, ({ plan, columns }) => {
    const suit = (use: keyof typeof SUITS): number => {
      const { role = '', isExact, fill = 0 } = columns[plan[`${use}Column`] ?? -1] ?? {}
      return (SUITS[use][role] ?? 0) * (isExact ? 1 : LIKELY) * fill
    }
    return !isScattered(plan) && columns.length > 1 && suit('word') + suit('clue') + suit('category')
  }),
  /** Categories are few, and each has several words. Then they are a gain. */
  scarceCategory: feature(0.5, ({ plan, columns, entries }) => {
    const column = columns[plan.categoryColumn ?? -1]
    const sizes = [...tally(entries.map(({ category }) => category)).values()]
    const scarcity = sizes.filter((size) => size === 1).length + sizes.length ** 2 / CATEGORIES.usual
    return column && column.role !== 'category' && clamp(scarcity / entries.length) - CATEGORIES.gain
  }),
  /** Nothing uses a column of words, in a table whose names do not tell why. */
  lostColumns: feature(0.7, ({ names, plan, columns, spare }) => {
    if (spare.some(({ index }) => names[index] && names[index] === names[plan.wordColumn])) return 1
    const lost = spare.filter((one) => isVaried(one) && one.words <= MANY.from && one.unplayable < MOSTLY)
    return share(columns, ({ role }) => role) < MOSTLY && lost.length / columns.length
  }),
}
