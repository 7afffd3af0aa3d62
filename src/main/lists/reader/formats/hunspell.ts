/** Hunspell dictionaries: a count, then a stem a line, with flags after a slash. */
import type { Skipped } from '../../../../shared/reading'
import { headOf, skip, type Format, type Input, type Row } from '../blocks'
import { linesOf } from '../markup/lines'
import { FEW, share } from '../measure'

/** Offensive words, misspellings, and stems that are no words on their own. */
const UNWANTED = ['NOSUGGEST', 'FORBIDDENWORD', 'ONLYINCOMPOUND', 'NEEDAFFIX', 'PSEUDOROOT']
/** What the English dictionaries use, for a .dic file that comes without its .aff. */
const USUAL_AFFIXES = 'NOSUGGEST !'
const NAMED_LANGUAGE = /^([a-z]{2})(?:[-_][A-Z]{2}|\.)/

function settings(affixes: string, name: string): string[] {
  return [...affixes.matchAll(new RegExp(`^${name}[ \\t]+(\\S+)`, 'gm'))].map((match) => match[1] ?? '')
}

export function declaredEncoding({ affixes }: Input): string | undefined {
  const [name] = settings(affixes?.toString('latin1') ?? '', 'SET')
  return name?.replace(/^microsoft-/i, '').toLowerCase()
}

function unwantedTest(affixes: string): (flags: string) => boolean {
  const unwanted = new Set(UNWANTED.flatMap((name) => settings(affixes, name)))
  const [notation] = settings(affixes, 'FLAG')
  // The first alias line is their count, so an alias's number is its index.
  const aliases = settings(affixes, 'AF')
  const flag = notation === 'long' ? /../g : notation === 'num' ? /\d+/g : /./gu
  return (flags) =>
    (aliases[Number(flags) || -1] ?? flags).match(flag)?.some((one) => unwanted.has(one)) ?? false
}

export const hunspell: Format<string> = {
  matches(text, { extension }) {
    const [count = '', ...lines] = headOf(text).split('\n')
    if (extension === 'dic') return /^\s*\d+(?:\s|$)/.test(count)
    return /^\d+\s*$/.test(count) && share(lines, (line) => /^[^\s/]+\/\S+$/.test(line)) > FEW
  },
  read(text, input) {
    const encoding = /^utf/.test(declaredEncoding(input) ?? '') ? 'utf8' : 'latin1'
    const affixes = input.affixes?.toString(encoding) ?? USUAL_AFFIXES
    const isUnwanted = unwantedTest(affixes)
    const [rows, skipped] = [[] as Row[], [] as Skipped[]]
    for (const { line, text: content } of linesOf(text).slice(1)) {
      const [entry = ''] = content.split(/\t| [a-z]{2}:| #/, 1)
      const [stem = '', flags = ''] = entry.split(/(?<!\\)\//, 2)
      if (/^[\s#/]/.test(content)) skipped.push(skip(line, content, 'comment'))
      else if (isUnwanted(flags.trim().replace(/ .*/, ''))) skipped.push(skip(line, stem, 'not-suggested'))
      else rows.push({ line, text: stem.replaceAll('\\/', '/') })
    }
    const languages = [settings(affixes, 'LANG')[0] ?? NAMED_LANGUAGE.exec(input.fileName)?.[1]]
    const stated = { notes: false }
    return { format: 'hunspell', blocks: [{ rows, shape: 'records', languages, stated }], skipped }
  },
}
