/** Turns spread any drift of the machine over all entrants. Each pass starts with the next of them. */
export async function takeTurns<Entrant, Sample>(
  entrants: readonly Entrant[],
  passes: number,
  measure: (entrant: Entrant) => Promise<Sample>,
): Promise<Map<Entrant, Sample[]>> {
  const samples = new Map(entrants.map((entrant) => [entrant, [] as Sample[]]))
  for (let pass = 0; pass < passes; pass++) {
    const first = pass % entrants.length
    for (const entrant of [...entrants.slice(first), ...entrants.slice(0, first)]) {
      samples.get(entrant)?.push(await measure(entrant))
    }
  }
  return samples
}
