/** Anki's notes, whether from a deck or from a text export. */
import type { Skipped } from '../../../../shared/reading'
import { opening } from '../measure'
import { seenText } from './document'
import { parseMarkup } from './elements'
import { htmlLook } from './html'

const SOUND = /\[sound:[^\]]{0,300}\]/g
/** The start of a deletion, which several cards may share, or its end. */
const CLOZE_MARK = /(\{\{c[\d,]+::|\}\})/
/** Each deletion copies its sentence, so a field with more marks is read as plain text. */
const MOST_MARKS = 200
/** The first letters, which the forms of a word share. */
const SHARED_BY_FORMS = 4

interface Deletion {
  text: string
  hint: string
}

/** What a person sees of a note's fields. What is seen but set aside goes into `skipped`. */
export function textsOf(fields: string[], line: number, skipped: Skipped[], isHtml = true): string[] {
  return fields.map((field) => {
    const text = field.replace(SOUND, '')
    return isHtml && /[<&]/.test(text)
      ? seenText([parseMarkup(text, { isHtml })], htmlLook, skipped, line)
      : text
  })
}

/** A field without its cloze marks, and what they hold. Deletions may lie within each other. */
function clozeOf(field: string): { sentence: string; deletions: Deletion[] } {
  const deletions: Deletion[] = []
  const starts: number[] = []
  const parts = field.split(CLOZE_MARK)
  if (parts.length > 2 * MOST_MARKS)
    return { sentence: parts.filter((_, index) => index % 2 === 0).join(''), deletions }
  let sentence = ''
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0 || (part === '}}' && starts.length === 0)) sentence += part
    else if (part !== '}}') starts.push(sentence.length)
    else {
      const start = starts.pop()
      const [text = '', hint = ''] = sentence.slice(start).split('::')
      // What is hidden may also be a part of a picture.
      const isText = !text.startsWith('image-occlusion:')
      sentence = sentence.slice(0, start) + (isText ? text : '')
      if (isText) deletions.push({ text, hint })
    }
  }
  return { sentence, deletions }
}

/** A row for a note, or for each of its deletions: that takes its field's place, and its sentence the next. */
export function noteRows(texts: string[]): { rows: string[][]; clozeColumn: number } {
  if (!texts.some((text) => text.includes('{{c'))) return { rows: [texts], clozeColumn: -1 }
  const clozes = texts.map(clozeOf)
  const cells = clozes.map(({ sentence }) => sentence)
  const index = clozes.findIndex(({ deletions }) => deletions.length > 0)
  const { sentence = '', deletions = [] } = clozes[index] ?? {}
  // A note that gives the word before the cloze has only an example in it.
  const stem = (text: string): string => text.trim().slice(0, SHARED_BY_FORMS).toLowerCase()
  const isGiven = ({ text }: Deletion): boolean =>
    cells.slice(0, index).some((cell) => cell && stem(cell) === stem(text))
  if (deletions.every(isGiven)) return { rows: [cells], clozeColumn: -1 }
  const rows = deletions.map(({ text, hint }) => {
    const clue = [sentence.trim() !== text.trim() && opening(sentence), hint, cells[index + 1]]
    return cells.toSpliced(index, 2, text, clue.filter(Boolean).join(' – '))
  })
  return { rows, clozeColumn: index }
}
