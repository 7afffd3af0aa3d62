/** Anki's notes, whether from a deck or from a text export. */
import type { Skipped } from '../../../../shared/reading'
import { opening } from '../measure'
import { seenText } from './document'
import { parseMarkup } from './elements'
import { htmlLook } from './html'

const SOUND = /\[sound:[^\]]{0,300}\]/g
/** A deletion with none within it. Several cards may share one. */
const DELETION = /\{\{c[\d,]+::((?:(?!\{\{c)[^]){0,2000}?)\}\}/
/** Each deletion copies its sentence, so any further marks in a field stay as they are. */
const MOST_DELETIONS = 200
/** The first letters, which the forms of a word share. */
const SHARED_BY_FORMS = 4

/** What a person sees of a note's fields. What is seen but set aside goes into `skipped`. */
export function textsOf(fields: string[], line: number, skipped: Skipped[], isHtml = true): string[] {
  const seen = (html: string): string => seenText(parseMarkup(html, { isHtml }), htmlLook, skipped, line)
  return fields.map((field) => (isHtml && /[<&]/.test(field) ? seen(field) : field).replace(SOUND, ''))
}

/** A field without its cloze marks, and the text and hint of each. Deletions may lie within each other. */
function clozeOf(sentence: string): { sentence: string; deletions: string[][] } {
  const deletions: string[][] = []
  for (let left = MOST_DELETIONS; left > 0 && DELETION.test(sentence); left--)
    sentence = sentence.replace(DELETION, (_, hidden: string) => {
      // What is hidden may also be a part of a picture.
      if (hidden.startsWith('image-occlusion:')) return ''
      deletions.push(hidden.split('::'))
      return deletions.at(-1)?.[0] ?? ''
    })
  return { sentence, deletions }
}

/** A row for a note, or for each of its deletions: that takes its field's place, and its sentence the next. */
export function noteRows(texts: string[]): { rows: string[][]; clozeColumn: number } {
  const clozes = texts.map(clozeOf)
  const cells = clozes.map(({ sentence }) => sentence)
  const index = clozes.findIndex(({ deletions }) => deletions.length > 0)
  const { sentence = '', deletions = [] } = clozes[index] ?? {}
  // A note that gives the word before the cloze has only an example in it.
  const stem = (text: string): string => text.trim().slice(0, SHARED_BY_FORMS).toLowerCase()
  const isGiven = ([text = '']: string[]): boolean =>
    cells.slice(0, index).some((cell) => cell && stem(cell) === stem(text))
  if (deletions.every(isGiven)) return { rows: [cells], clozeColumn: -1 }
  const rows = deletions.map(([text = '', hint]) => {
    const clue = [sentence.trim() !== text.trim() && opening(sentence), hint, cells[index + 1]]
    return cells.toSpliced(index, 2, text, clue.filter(Boolean).join(' – '))
  })
  return { rows, clozeColumn: index }
}
