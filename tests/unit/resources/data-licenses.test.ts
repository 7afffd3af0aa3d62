import { expect, it } from 'vitest'
import { readLines, readResource } from './shipped-files'

it.each([
  ['unicode-cldr', 'Unicode CLDR: ', 'Unicode, Inc.'],
  ['emojibase', 'Emojibase: ', 'Miles Johnson'],
  ['fluent-emoji', 'Fluent Emoji: ', 'Microsoft Corporation'],
  ['scowl', 'SCOWL: ', 'Kevin Atkinson'],
])('the %s notice has a title, its copyright holder and its permission', (name, title, holder) => {
  const path = `licenses/${name}.txt`
  expect(readLines(path)[0]).toMatch(new RegExp(`^${title}\\w`))
  expect(readResource(path)).toContain(holder)
  expect(readResource(path)).toContain('hereby granted')
})
