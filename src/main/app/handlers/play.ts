import { outcomeOf } from '../../../core/game/session'
import { moveOn, startWay } from '../../../core/play/flow'
import { roundHandlers, wayHandlers, type Act } from '../../../core/play/requests'
import type { SessionWriter } from '../../../core/play/session-writer'
import { WAY_PAYLOADS, type WayChannel } from '../../../core/ways'
import { countsOnChosenList } from '../../../core/ways/practice'
import type { Area, Handlers } from '../../../shared/contract'
import type { App } from '../app'

export function playHandlers({
  store,
  context,
  guesser,
  importer,
  notices,
  turns,
}: App): Handlers<Area<'round' | 'way' | 'practice'> | WayChannel> {
  const change: Act = (task) => store.change(task)
  const act: Act = (task) =>
    change((writer) => {
      notices.clearPassing()
      return task(writer)
    })

  /** Whoever goes on from a pupil's summary may well be the next child. */
  const goOn = (task: (writer: SessionWriter) => Promise<void>): Promise<void> =>
    act((writer) => (turns.isAtEnd(writer) ? turns.finish(writer, task === moveOn) : task(writer)))

  const round = roundHandlers(act, change)

  return {
    ...round,
    // A file that is being read may replace the word. The window learns of its end only after it shows the next.
    'round:guess': (typed) =>
      typeof importer.loading?.fraction === 'number' ? undefined : round['round:guess'](typed),
    'round:next': () => goOn(moveOn),
    'way:start': (choice) => (choice.mode === 'solo' ? goOn : act)((writer) => startWay(writer, choice)),
    ...wayHandlers(Object.keys(WAY_PAYLOADS) as WayChannel[], act),
    'practice:due': async () => ({
      forward: (await countsOnChosenList(false, context))?.due ?? 0,
      reversed: (await countsOnChosenList(true, context))?.due ?? 0,
    }),
    'round:review': (useDictionary) => {
      const { way, session } = store
      const deal = way.record !== 'none' && outcomeOf(session.deal) ? session.deal : null
      const source = { isFiltered: way.list !== 'unfiltered', isReversed: session.way.run?.reversed }
      return deal && guesser.review(deal, useDictionary, source)
    },
  }
}
