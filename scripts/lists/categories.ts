/** Emojibase's subgroups under each category. A subgroup not named here is left out. */
const SUBGROUPS_BY_CATEGORY: Record<string, string[]> = {
  animals: [
    'animal-mammal',
    'animal-bird',
    'animal-amphibian',
    'animal-reptile',
    'animal-marine',
    'animal-bug',
  ],
  nature: ['plant-flower', 'plant-other', 'sky-weather'],
  produce: ['food-fruit', 'food-vegetable'],
  food: ['food-prepared', 'food-asian', 'food-sweet', 'drink'],
  places: ['place-geographic', 'place-building', 'place-other'],
  transport: ['transport-ground', 'transport-water', 'transport-air', 'place-map', 'hotel'],
  play: ['event', 'award-medal', 'sport', 'game', 'arts-crafts'],
  clothes: ['clothing'],
  music: ['sound', 'music', 'musical-instrument'],
  home: ['household', 'dishware', 'time', 'lock', 'money'],
  school: ['book-paper', 'mail', 'writing', 'office'],
  tools: ['tool', 'science', 'phone', 'computer', 'light-video'],
  body: ['body-parts', 'medical'],
  people: ['person-role', 'person-fantasy'],
}

/** The category is a hint, so these emoji move to where a player would look for their word. */
const MOVED_EMOJI_BY_CATEGORY: Record<string, string[]> = {
  nature: ['globe showing Europe-Africa', 'rock', 'wood', 'sunrise', 'sunset', 'microbe'],
  produce: ['jack-o-lantern'],
  play: [
    'boomerang',
    'carousel horse',
    'playground slide',
    'ferris wheel',
    'roller coaster',
    'tent',
    'umbrella on ground',
  ],
  clothes: ['umbrella', 'watch'],
  home: [
    'candle',
    'light bulb',
    'television',
    'teapot',
    'baby bottle',
    'bowl with spoon',
    'thread',
    'sewing needle',
    'yarn',
  ],
  school: ['abacus'],
  tools: ['thermometer', 'stopwatch', 'brick', 'building construction'],
}

function findCategory(membersByCategory: Record<string, string[]>, member: string): string | undefined {
  for (const [category, members] of Object.entries(membersByCategory)) {
    if (members.includes(member)) return category
  }
  return undefined
}

export function categoryOf(englishName: string, subgroup: string): string | undefined {
  return findCategory(MOVED_EMOJI_BY_CATEGORY, englishName) ?? findCategory(SUBGROUPS_BY_CATEGORY, subgroup)
}
