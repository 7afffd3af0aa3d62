/** Web pages, which some programs also write when asked for .xls or .doc, and Markdown, by way of its HTML. */
import { headOf, type Format } from '../blocks'
import { documentSource } from '../markup/document'
import { parseMarkup } from '../markup/elements'
import { htmlLook } from '../markup/html'

/** The rule of a table, or an item that begins in bold. */
const SIGNS = /^ *(?:\|? *:?-{2,}:? *\| *:?-{2,}|(?:[-*]|\d+\.) +\*\*\p{L}[^*\n]*\*\*)/mu
const FRONT_MATTER = /^---\n\w+:(?:.*\n){1,40}?---(?=\n|$)/
/** An item that is only a link within the page belongs to its table of contents. */
const CONTENTS_ITEM = /^[ \t]*(?:[-*]|\d+\.) (\[.*\]\(#[^()]*\)) *$/gm

export const html: Format<string> = {
  matches: (text, { extension }) =>
    /^html?$/.test(extension)
      ? text.includes('<')
      : /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html[\s>][^]*<body|table[^]*<td)/i.test(headOf(text)),
  read: (text) =>
    documentSource('html', parseMarkup(text, { isHtml: true }), (element, outer) => {
      const line = element.line + Number(!outer.keepsSpaces && /^ *\n/.test(element.text))
      return Object.assign(htmlLook(element, outer) ?? {}, { line: element.name ? 0 : line })
    }),
}

export const markdown: Format<string> = {
  matches: (text, { extension }) => /^(?:md|markdown)$/.test(extension) || SIGNS.test(headOf(text)),
  async read(text) {
    // In a word list, what is indented is no program.
    const parser = new (await import('markdown-it')).default({ html: true, breaks: true }).disable('code')
    const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, ''))
    const tokens = parser.parse(body.replace(CONTENTS_ITEM, '// $1'), {})
    for (const token of tokens)
      if (token.map) token.attrSet('data-line', String(token.map[0] + (token.type === 'fence' ? 2 : 1)))
    // Marks that miss their text by a space, as in "**cat -**a pet", are left in it.
    const page = parser.renderer.render(tokens, parser.options, {}).replace(/(?<!\*)\*\*(?!\*)/g, '')
    // Tabs and wide spaces part a word from its clue, though a browser would not show them.
    return documentSource('markdown', parseMarkup(page, { isHtml: true }), (element, outer) =>
      element.name || outer.keepsSpaces
        ? htmlLook(element, outer)
        : { text: element.text.replace(/\n/g, ' ') },
    )
  },
}
