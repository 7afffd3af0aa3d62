import { Refused } from '../refused'
import type { Format, Parts } from '../source'
import { textTable } from '../text/table'

const STYLES = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Subtitle'] => h2:fresh",
  "p[style-name^='List Bullet'] => ul > li:fresh",
  "p[style-name^='List Number'] => ol > li:fresh",
  "br[type='page'] => br",
  "br[type='column'] => br",
]

/** The library holds the whole document as a tree, at about a kilobyte for each tag. */
const MOST_TAGS = 1_500_000

function checkTagCount(parts: Parts): void {
  let count = 0
  for (const part of parts.values())
    for (let index = part.indexOf(0x3c); index >= 0; index = part.indexOf(0x3c, index + 1))
      if (++count > MOST_TAGS) throw new Refused('too-complex')
}

export const docx: Format<Parts> = {
  matches: (parts) => [...parts.keys()].some((name) => /^word\/document\d*\.xml$/.test(name)),
  async read(parts, { options }) {
    checkTagCount(parts)
    const [{ default: mammoth }, { repack }, { htmlLines }] = await Promise.all([
      import('mammoth'),
      import('../office/archive'),
      import('../markup/html'),
    ])
    // HTML keeps the line breaks, lists and tables that the library's plain text loses.
    const { value } = await mammoth.convertToHtml(
      { buffer: repack(parts) },
      {
        styleMap: STYLES,
        includeEmbeddedStyleMap: false,
        ignoreEmptyParagraphs: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    )
    const withoutFootnoteMarks = value.replace(
      /<sup><a href="#(?:foot|end)note[^>]{0,100}>\[\d+\]<\/a><\/sup>/g,
      '',
    )
    return {
      format: 'docx',
      tables: [await textTable(htmlLines(withoutFootnoteMarks, 'count'), {}, options)],
    }
  },
}
