import { parseJson } from '../markup/json'
import { treeTable } from '../markup/tree'
import type { Format } from '../source'

// "[Animals]" and "[1]" begin text files, so the bracket alone is not enough.
const START = /^\s*(?:\[\s*["'[{]|\{\s*(?:["'}]|\w+\s*:))/

export const json: Format<string> = {
  matches: (text, { extension }) =>
    START.test(text.slice(0, 1000)) ||
    (/^(?:nd)?json[cl5]?$/.test(extension) && /^\s*(?:[[{]|\/[/*])/.test(text.slice(0, 1000))),
  async read(text, { options: { split } }) {
    return { format: 'json', tables: [treeTable(parseJson(text), split && split === 'columns')] }
  },
}
