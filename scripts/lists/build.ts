// Rebuilds the picture lists, their pictures and the English dictionary: npx tsx scripts/lists/build.ts
import { ALPHABETS } from './alphabets'
import { buildDictionary } from './dictionary'
import { type Emoji, selectEmoji } from './emoji'
import { writeResource } from './files'
import { installMissingPackages } from './packages'
import { readPictures, writePictures } from './pictures'
import { buildWordList, writeWordList } from './word-lists'

installMissingPackages()

const pictures = readPictures()
const picturedEmoji = selectEmoji().filter((emoji: Emoji): boolean => pictures.has(emoji.picture))
const usedPictures = new Set<string>()
for (const language of Object.keys(ALPHABETS)) {
  const entries = buildWordList(language, picturedEmoji)
  writeWordList(language, entries)
  for (const { picture } of entries) usedPictures.add(picture)
  console.log(`${language}: ${entries.length} words`)
}
writePictures(pictures, usedPictures)
console.log(`pictures: ${usedPictures.size}`)

const dictionary = buildDictionary()
writeResource('dictionaries/en.txt', dictionary)
console.log(`dictionary: ${dictionary.length} words`)
