/**
 * Parses JSON, keeping what `JSON.parse` loses: line numbers, repeated keys and the order of numeric keys.
 * It also takes comments, trailing commas, single quotes and one document a line.
 */
import { checkDepth, checkLineCount, Refused } from '../refused'
import { lineCounter } from '../text/lines'
import type { Node } from './tree'

const BARE = /[\w$.+-]+/y
const LITERAL = /^(?:true|false|null|[-+.\d][\d.eE+-]*)$/
const ESCAPE = /\\(?:u([\da-fA-F]{4})|(.))/gs
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: ' ', f: ' ' }

class JsonParser {
  private position = 0
  private readonly lineAt: (offset: number) => number

  constructor(private readonly text: string) {
    this.lineAt = lineCounter(text)
  }

  document(): Node {
    const children: Node[] = []
    while (this.peek() !== '') {
      checkLineCount(children.push(this.value(1)))
      this.take(',')
    }
    return children.length === 1 ? (children[0] as Node) : { kind: 'list', line: 1, children }
  }

  private fail(): never {
    throw new Refused('damaged', this.lineAt(Math.min(this.position, this.text.trimEnd().length)))
  }

  /** The next character that is neither space nor comment. */
  private peek(): string {
    for (;;) {
      while (this.text.charCodeAt(this.position) <= 0x20 || this.text[this.position] === '\u00a0')
        this.position++
      const next = this.text.charAt(this.position)
      if (next !== '/') return next
      const closer = this.text[this.position + 1] === '*' ? '*/' : '\n'
      const end = this.text.indexOf(closer, this.position + 2)
      this.position = end < 0 ? this.text.length : end + closer.length
    }
  }

  private take(character: string): boolean {
    const isNext = this.peek() === character
    if (isNext) this.position++
    return isNext
  }

  private string(quote: string): string {
    const start = ++this.position
    for (; this.text[this.position] !== quote; this.position++) {
      if (this.position >= this.text.length) this.fail()
      if (this.text[this.position] === '\\') this.position++
    }
    const raw = this.text.slice(start, this.position++)
    if (!raw.includes('\\')) return raw
    return raw.replace(ESCAPE, (_, code: string | undefined, other: string) =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPED[other] ?? other),
    )
  }

  private scalar(isKey: boolean): string {
    const next = this.peek()
    if (next === '"' || next === "'") return this.string(next)
    BARE.lastIndex = this.position
    const bare = BARE.exec(this.text)?.[0]
    if (bare === undefined || !(isKey || LITERAL.test(bare))) this.fail()
    this.position += bare.length
    return isKey || /\d/.test(bare) ? bare : ''
  }

  private value(depth: number): Node {
    const next = this.peek()
    const line = this.lineAt(this.position)
    if (next !== '[' && next !== '{') return { kind: 'text', line, text: this.scalar(false) }
    checkDepth(depth)
    this.position++
    const closer = next === '[' ? ']' : '}'
    const children: Node[] = []
    while (!this.take(closer)) {
      const key = next === '{' ? this.scalar(true) : undefined
      if (key !== undefined && !this.take(':')) this.fail()
      const child = this.value(depth + 1)
      if (key !== undefined) child.key = key
      checkLineCount(children.push(child))
      if (!this.take(',') && this.peek() !== closer) this.fail()
    }
    return { kind: next === '[' ? 'list' : 'map', line, children }
  }
}

export function parseJson(text: string): Node {
  return new JsonParser(text).document()
}
