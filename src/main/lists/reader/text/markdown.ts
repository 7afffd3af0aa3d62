/** The parts of Markdown that people also use in plain text: tables and emphasis. */
import type { Line } from './lines'

const isTableRule = (text: string): boolean =>
  /^[\s|:-]+$/.test(text) && text.includes('|') && text.includes('-')

/** Text copied from a chat often comes wrapped in a fence. Its line numbers stay as they are. */
export function withoutCodeFence(text: string): string {
  const opener = /^```\w*(?=\n)/.exec(text)?.[0]
  return opener && text.trimEnd().endsWith('\n```') ? text.trimEnd().slice(opener.length, -3) : text
}

export function withoutEmphasis(text: string): string {
  return text
    .replace(/!?\[([^[\]]{0,200})\]\([^()\s]{0,500}\)/g, '$1')
    .replace(/(\*{1,3}|`|~~)([^\s*`](?:[^*`]{0,300}[^\s*`])?)\1/g, '$2')
    .replace(/(?<![\p{L}_])(_{1,2})([^\s_](?:[^_]{0,300}[^\s_])?)\1(?![\p{L}_])/gu, '$2')
    .replace(/\\([*_#|.[\]-])/g, '$1')
}

function asRow(line: Line): Line {
  const cells = line.text
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
  return {
    ...line,
    kind: 'row',
    text: cells.map((cell) => withoutEmphasis(cell.trim()).replace(/\t|<br ?\/?>/g, ' ')).join('\t'),
  }
}

/** Turns the lines of pipe tables into rows. */
export function withTableRows(lines: Line[]): Line[] {
  if (!lines.some(({ text }) => text.includes('|') && isTableRule(text))) return lines
  let isInTable = false
  return lines.flatMap((line, index) => {
    if (isTableRule(line.text)) return []
    isInTable =
      line.text.includes('|') && ((isInTable && !line.afterGap) || isTableRule(lines[index + 1]?.text ?? ''))
    return isInTable ? asRow(line) : line
  })
}
