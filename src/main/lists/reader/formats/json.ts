import type { JSONVisitor } from 'jsonc-parser'
import type { Format } from '../blocks'
import { treeSource, type Node } from '../markup/tree'
import { checkDepth, checkLineCount, Refused } from '../refused'
import { opening } from '../measure'

// "[Animals]" and "[1]" begin text files, so the bracket alone is not enough.
const START = /^\s*(?:\[\s*(?:\(\s*)?["'[{]|\{\s*(?:["'}]|\w+\s*:))/
/** Lists that were copied from a program have a name in front, single quotes, bare keys and tuples. */
const ASSIGNMENT = /^[\w ]+= *(?=[[{]\s*["'[{(])/
const FROM_PROGRAM = /[[{,:]\s*'|\[\s*\(|[{,]\s*\w+\s*:/
const STRING_OR_KEY = /"(?:[^"\\\n]+|\\.)*"?|\/\/.*|'((?:[^'\\\n]+|\\.)*)'?|(\w+)(\s*:)?|[()]/g

function requoted(text: string): string {
  return text.replace(STRING_OR_KEY, (all, single?: string, key?: string, colon?: string) => {
    if (single === undefined)
      return colon ? `"${key}"${colon}` : all.replace(/^\($/, '[').replace(/^\)$/, ']')
    return `"${single.replace(/\\.|"/g, (part) => (part === "\\'" ? "'" : part === '"' ? '\\"' : part))}"`
  })
}

/** Unlike `JSON.parse`, keeps line numbers, repeated keys and the order of numeric keys. */
async function parse(text: string): Promise<Node> {
  const { visit, printParseErrorCode } = await import('jsonc-parser')
  const open: Node[] = []
  let key = ''
  const add = (kind: Node['kind'], line: number, text = ''): Node => {
    const node = { kind, line: line + 1, key, text, children: [] }
    checkLineCount(open.at(-1)?.children.push(node) ?? 0)
    key = ''
    return node
  }
  const begin = (kind: Node['kind']) => (_offset: number, _length: number, line: number) =>
    checkDepth(open.push(add(kind, line)) - 1)
  const visitor: JSONVisitor = {
    onArrayBegin: begin('list'),
    onObjectBegin: begin('map'),
    onArrayEnd: () => void (open.length > 1 && open.pop()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty: (name) => void (key = name),
    onLiteralValue: (value, _at, _length, line) =>
      void add('text', line, typeof value === 'boolean' ? '' : `${value ?? ''}`),
    onError(code, offset, _length, line) {
      const fault = printParseErrorCode(code)
      if (fault === 'CommaExpected' ? open.length === 1 : /^Invalid(?:Escape)?Character$/.test(fault)) return
      throw new Refused('damaged', offset > text.length ? text.trimEnd().split('\n').length : line + 1)
    },
  }
  // The brackets make one document of a file that has one on each line.
  visit(`[${FROM_PROGRAM.test(text) ? requoted(text) : text}\n]`, visitor, { allowTrailingComma: true })
  return (open[0]?.children.length === 1 ? open[0].children[0] : open[0]) as Node
}

export const json: Format<string> = {
  matches: (text, { extension }) =>
    START.test(opening(text).replace(ASSIGNMENT, '')) ||
    (/^(?:nd)?json[cl5]?$/.test(extension) && /^\s*(?:[[{]|\/[/*])/.test(opening(text))),
  read: async (text, { options }) =>
    treeSource('json', await parse(text.replace(ASSIGNMENT, '').replace(/;\s*$/, '')), options.split),
}
