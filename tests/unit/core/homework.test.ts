import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeCode, type HandIn, type HomeAttempt } from '../../../src/core/homework/code'
import { findCodes } from '../../../src/core/homework/finding'
import { holdsCode } from '../../../src/core/homework/marks'
import { playerNamed } from '../../../src/core/homework/taking'

const NOON = Date.UTC(2026, 2, 10, 12)
const typed = fc.string({ unit: 'grapheme', maxLength: 12 }).map((text) => text.trim().normalize())
const played = { word: typed, mode: fc.constantFrom('practice', 'test'), seconds: fc.nat(1e6) }
const attempt = fc.oneof(
  fc.record({ ...played, kind: fc.constant('written'), written: typed }),
  fc.record({ ...played, kind: fc.constant('written'), written: typed, copied: fc.constant(true) }),
  fc.record({
    ...played,
    kind: fc.constant('round'),
    outcome: fc.constantFrom('won', 'lost'),
    misses: fc.nat(12),
    bought: fc.nat(3),
    ruleSet: fc.constant('classic'),
  }),
)

function handIn(name: string, attempts: object[]): HandIn {
  return {
    ...{ sender: 'abc', name, list: { id: 'own:1', name: 'Week 7' }, time: NOON },
    attempts: attempts.map((each, number) => {
      const { seconds = 0, run = 'r', ...rest } = each as { seconds?: number; run?: string }
      return { id: `${run}/${number}`, run, time: NOON - seconds * 1000, ...rest } as HomeAttempt
    }),
  }
}

const answer = { kind: 'written', mode: 'test', word: 'receive', written: 'recieve' }
const message = (name: string) => `${name} · Week 7 · 0 out of 1\n${writeCode(handIn(name, [answer]))}\n`

test('a code comes back whole, however it is wrapped and quoted', () => {
  const breaks = fc.constantFrom('\n', '\r\n> > ', ' ', '\n| ', '=\r\n', '\u200b', '\u00ad', '\n*')
  fc.assert(
    fc.property(fc.array(attempt), fc.integer({ min: 1, max: 80 }), breaks, (attempts, width, mark) => {
      const sent = handIn('Zoë', attempts)
      const wrapped = writeCode(sent).replace(new RegExp(`.{${width}}`, 'g'), `$&${mark}`)
      expect(findCodes(`Dear Ms Lee,\n${wrapped}\nLove, Zoë`)).toEqual({ handIns: [sent], problems: [] })
    }),
  )
})

test('a code survives capitals, a saved e-mail and the loss of its end mark', () => {
  const text = message('Mia')
  const forms = [text.toUpperCase(), text.replaceAll('\n', '<br>&gt;=20'), text.replace('-END-X1', '')]
  expect(forms.map((form) => findCodes(form).handIns[0]?.name)).toEqual(['Mia', 'Mia', 'Mia'])
})

test('a code with any letter changed or any stretch lost is named, and its neighbours are taken', () => {
  const text = message('Ben')
  const [start, end] = [text.indexOf('HANGMAN'), text.indexOf('-END')]
  const harmed = []
  for (let at = start; at < end; at++) {
    if (!/[a-z\d]/i.test(text[at]!)) continue
    harmed.push(text.slice(0, at) + (text[at] === '0' ? '1' : '0') + text.slice(at + 1))
    harmed.push(text.slice(0, start) + text.slice(at + 1))
    if (at > start + 10) harmed.push(`${text.slice(0, at)}…\n`)
  }
  for (const broken of harmed) {
    const { handIns, problems } = findCodes(`${message('Ada')}Hello!\n${broken}Thanks\n${message('Cy')}`)
    expect(
      handIns.map(({ name }) => name),
      broken,
    ).toEqual(['Ada', 'Cy'])
    expect(problems, broken).toEqual([{ kind: 'damaged', label: expect.stringMatching(/^Ben · Week 7/) }])
  }
})

test('a code that is cut off in a reply is no problem when it is also there in full', () => {
  expect(findCodes(`${message('Mia').slice(0, 70)}…\n${message('Mia')}`).problems).toEqual([])
})

test('a newer code is not called damaged, and a word list holds none', () => {
  expect(findCodes(message('Mia').replaceAll('X1', 'X2')).problems).toMatchObject([{ kind: 'newer' }])
  expect(holdsCode('hangman\nxylophone\nend')).toBe(false)
  expect(holdsCode(message('Mia'))).toBe(true)
})

test('a code holds all of years of work', () => {
  const attempts = Array.from({ length: 15_000 }, (_, at) => ({ ...answer, run: `${at}`.padStart(36, 'r') }))
  expect(findCodes(writeCode(handIn('Mia', attempts))).handIns[0]?.attempts.length).toBe(15_000)
})

test('a name is matched only when it can mean one player', () => {
  const names = ['Zoë Park', 'Emma', 'Emma', 'Sam', 'Sam B.', 'Miabella', '']
  const players = names.map((name, at) => ({ id: String(at), name }))
  const typedNames = ['zoe', 'Emma', 'Sam', 'sam b', 'Mia', 'Park']
  expect(typedNames.map((name) => playerNamed(name, players))).toEqual(['0', null, null, '4', null, null])
})
