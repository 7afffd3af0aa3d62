/** Tells the word in a cell from what a vocabulary list prints beside it. */
import type { Entry } from '../../../../shared/reading'
import { hasHan, hasLetter, MOSTLY, share } from '../measure'

export const WORD_CLASS =
  '(?:n|v|a|ad|vb|vt|vi|adj|adv|prep|conj|pron|interj|int|det|num|art|aux|phr|noun|verb|adjective|adverb)'
const ARTICLE =
  "(?:der|die|das|le|la|les|l'|l’|un|une|el|los|las|una|il|lo|gli|o|os|as|de|het|en|ett|the|a|an)"
const GRAMMAR_TERMS = `${WORD_CLASS} ${ARTICLE} m f c u s nm nf mf pl sg mpl fpl masc fem neut irr reg tr intr refl inf sb sth qc qn etw jdn jdm akk acc dat gen abl nom präp subst
  nouns verbs adjectives preposition conjunction pronoun interjection determiner article numeral number particle phrase phrasal idiom expression exclamation
  countable uncountable transitive intransitive modal auxiliary proper regular irregular masculine feminine neuter plural singular
  nomen substantiv adjektiv präposition konjunktion pronomen maskulin feminin neutrum sustantivo verbo adjetivo adverbio nom verbe adjectif adverbe [abc][12]`
const GRAMMAR = new RegExp(
  `^[([]?(?:(?:${GRAMMAR_TERMS.trim().replace(/\s+/g, '|')})(?:[\\s.,;/&()\\]-]+|$)){1,6}$|^\\(?¨?[-–~][¨"]?(?:\\p{L}{1,5}(?:$|[ ,)])|$|,)|^¨`,
  'iu',
)
const PARTICLE = new RegExp(`^(?:(?:${ARTICLE}|to|sich|se) |l['’])`, 'i')
const FIRST_OF_ARTICLES = new RegExp(`^(${ARTICLE}) ?/ ?(?=${ARTICLE} )`, 'i')
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|（[^（）]*）|(?<=^|\s)\/[^\s/][^/]*\/(?=\s|$)/g
const ABBREVIATION = `(?:${WORD_CLASS}|[mf]|n[mf]|pl)\\.`
const TRAILING_GRAMMAR = new RegExp(` (?:${ABBREVIATION}[ ,/]*){1,4}$| [mf]$| ¨?-¨?\\p{L}{1,4}$`, 'u')
/** A star, dot or emoji that singles a word out. */
const FLAG = /(?<=\p{L}) ?[*•†‡✓\p{Extended_Pictographic}\ufe0f]{1,8}$/u
const MAY_HAVE_NOTE = /[,;/|([{（]|\P{L}$| [mf]$| ¨?-/u
/** German and Dutch books mark where a verb comes apart: "ein/kaufen", "auf|stehen". */
const SEPARABLE =
  /(?<=^|\s)(ab|an|auf|aus|bei|dar|durch|ein|fern|fest|fort|her\p{L}*|hin\p{L}*|kennen|los|mit|nach|statt|teil|über|um|unter|vor\p{L}*|weg|weiter|wieder|zu|zurück|zusammen|op|aan|mee|uit|af)[/|](?=\p{Ll}+(?:\p{Ll}e[lr]?n|aan)(?!\p{L}))/u
/** "AC/DC", "24/7" and addresses. */
const WITH_SLASH = /\/\p{Lu}{2}|^\/|[<:]\/|\d\/\d|\b\p{L}\/\p{L}\b/u
const LONGEST = { ending: 2, stem: 3, grammar: 60, cell: 300 }

export interface Noted extends Pick<Entry, 'word' | 'note' | 'alternatives'> {
  /** The note is plainly grammar, or another form of the word. */
  isSure: boolean
}

/** A word class, gender, article or ending, and nothing else. */
export const isGrammar = (text: string): boolean => text.length < LONGEST.grammar && GRAMMAR.test(text)
const core = (form: string): string => form.replace(PARTICLE, '')
const folded = (form: string): string => form.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
const stem = (form: string): string => folded(core(form)).slice(0, LONGEST.stem)
export const sharesStem = (form: string, other: string): boolean => stem(form) === stem(other)
const isOneWord = (form: string): boolean => /^[^\s.!?]+$/.test(core(form))

/** In "to be good/bad at" and "der/die Angestellte", the slash is between two words of one phrase. */
function alternativesOf(text: string): string[] {
  if (WITH_SLASH.test(text)) return [text]
  if (SEPARABLE.test(text)) return [text.replace(SEPARABLE, '$1')]
  // "amigo/a" and "der Schein /e" have an ending, which is no form of its own.
  const isForm = (form: string, place: number, [first = '']: string[]): boolean =>
    place === 0 ||
    !(form.startsWith('-') || (form.length <= LONGEST.ending && first.length > form.length + 1))
  const parts = text.split('/').map((part) => part.trim())
  const [, before = '', choices, after = ''] = /^([^/]* )?([^\s/]+(?:\/[^\s/]+)+)( [^/]*)?$/.exec(text) ?? []
  const beginAlike =
    parts.every((part) => PARTICLE.test(part)) || parts[0]?.split(' ')[0] === parts[1]?.split(' ')[0]
  if (choices === undefined || beginAlike) return / \/\S/.test(text) ? parts.filter(isForm) : parts
  return choices.split('/').flatMap((choice, ...at) => (isForm(choice, ...at) ? before + choice + after : []))
}

/** "der Hund, -e", "run (v) /rʌn/" and "big / large" are each their first form and a note. */
export function splitNote(written: string, hasClue = false): Noted {
  const whole = { word: written, isSure: false }
  if (written.length > LONGEST.cell || !MAY_HAVE_NOTE.test(written)) return whole
  const cell = written.replace(/\s+/g, ' ')
  // A year in brackets is part of a title.
  const remarks = cell.match(BRACKETS)?.filter(hasLetter) ?? []
  const stripped = remarks.reduce((text, remark) => text.replace(remark, ''), cell.replace(FLAG, ''))
  const bare = stripped.replace(remarks.length > 0 ? / (?= )|: $/g : /^$/, '').trim()
  const [head = '', ...forms] = bare
    .replace(TRAILING_GRAMMAR, '')
    .split(/[,;](?!\d)/)
    .flatMap((form) => form.trim() || [])
  const isInflection = (form: string): boolean =>
    isGrammar(form) ||
    folded(form) === folded(head) ||
    (sharesStem(head, form) && isOneWord(form) && isOneWord(head))
  // "Easy come, easy go" is whole, and so is "Paris, Texas". With a clue, capitals are those of German nouns.
  const isName = !hasClue && /^\p{Lu}/u.test(forms[0] ?? '')
  const areSynonyms = isOneWord(head) && share(forms, isOneWord) > MOSTLY && !isName
  const hasInflections = forms.some(isInflection)
  const isList = forms.length === 0 || hasInflections || areSynonyms
  const [word = '', ...others] = alternativesOf((isList ? head : bare).replace(FIRST_OF_ARTICLES, '$1/'))
  if (!hasLetter(word) || word === cell.replace(/[,;]$/, '')) return whole

  const note = cell.startsWith(word)
    ? cell.slice(word.length).replace(/^(?:[\s,;:]|\/(?!\S+\/(?:\s|$)))+/, '')
    : cell
  const alternatives = others.filter((one) => hasLetter(one) && !isGrammar(one))
  const isSure =
    hasInflections ||
    [SEPARABLE, FLAG, TRAILING_GRAMMAR].some((sign) => sign.test(cell) || sign.test(bare)) ||
    alternatives.some((other) => sharesStem(word, other)) ||
    remarks.some((remark) => isGrammar(remark) || hasHan(remark) || remark.startsWith('/'))
  return { word, note, ...(alternatives.length > 0 && { alternatives }), isSure }
}
