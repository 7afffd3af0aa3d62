/** The scorer: chooses the plan that the preview offers first. */
import { COLUMN_USES } from '../../../../shared/reading'
import type { Block } from '../blocks'
import { best, sum } from '../measure'
import { FEATURES } from './features'
import { BY_LINE, type Plan } from './plan'
import { CUTTERS, REFINERS, type Proposer } from './proposers'
import { trialsOn, type Trial } from './trial'

export type Choice = Trial & { cost: number }

function score(trial: Trial): Choice {
  const costs = Object.values(FEATURES).map(({ weight, measure }) => weight * Number(measure(trial) ?? 0))
  return { ...trial, cost: trial.entries.length > 0 ? sum(costs) : Number.MAX_VALUE }
}

/** Lays the settled parts over a plan. A column that is taken leaves the use that it had. */
function settled(proposed: Plan, fixed: Partial<Plan>): Plan {
  const plan = { ...proposed, ...fixed }
  for (const use of ['clueColumn', 'categoryColumn', 'noteColumn'] as const)
    if (!(use in fixed) && COLUMN_USES.some((other) => other !== use && plan[other] === plan[use]))
      plan[use] = null
  return plan
}

/** `fixed` is what the file or the user has settled. */
export function choose(block: Block, fixed: Partial<Plan>): Choice {
  const run = trialsOn(block, fixed.headerRows)
  const tryOut = (plan: Plan): Choice => score(run(settled(plan, fixed)))
  const cheapest = (choices: Choice[]): Choice => best(choices, ({ cost }) => -cost) as Choice
  const refined = (current: Choice, propose: Proposer): Choice =>
    cheapest([current, ...propose(current).map((change) => tryOut({ ...current.plan, ...change }))])

  const fits = ({ split, separator }: Partial<Plan>): boolean =>
    (fixed.split ?? split) === split && (fixed.separator ?? separator) === separator
  const cuts = CUTTERS.flatMap((propose) => propose(run(BY_LINE))).filter(fits)
  if (cuts.length === 0) cuts.push({ split: 'columns' })
  return cheapest(cuts.map((cut) => REFINERS.reduce(refined, tryOut({ ...BY_LINE, ...cut }))))
}
