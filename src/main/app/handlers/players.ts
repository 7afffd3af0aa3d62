import { MOST_VISITS } from '../../../shared/classes'
import type { Area, Handlers } from '../../../shared/contract'
import { PRESETS } from '../../../shared/presets'
import { followWords, redeal, resume } from '../../../core/play/flow'
import type { SessionWriter } from '../../../core/play/session-writer'
import { visitsIn } from '../../../core/stats/visits'
import type { App } from '../app'

export function playerHandlers(app: App): Handlers<Area<'players' | 'class'>> {
  const { roster, classes, turns, records, preferences, library, store, backups, notices } = app

  /** There is always a current player, so someone else takes over from a pupil who is about to go. */
  const makeWay = async (writer: SessionWriter, leaving: string[]): Promise<void> => {
    if (!leaving.includes(records.player.id) || !classes.classOf(records.player.id)) return
    await turns.standIn(writer, await roster.anyoneBut(leaving))
  }

  const assigned = (): Map<string, string | undefined> =>
    new Map(
      roster.view.classes.flatMap(({ pupils }) => pupils.map((each) => [each.id, each.assigned?.list.id])),
    )

  /** Play follows a change that may have given pupils another list. */
  const regroup = (change: () => void | Promise<void>): Promise<void> =>
    store.change(async (writer) => {
      const before = assigned()
      await change()
      for (const [pupil, list] of assigned())
        if (list && list !== before.get(pupil)) await turns.follow(writer, [pupil], list)
      await followWords(writer)
    })

  return {
    'players:all': () => roster.view,
    'players:add': async (name) => {
      const [id] = await roster.add([name])
      if (id) await app.switchPlayer(id)
    },
    'players:choose': (id) => app.switchPlayer(id),
    'players:finish': () => {
      notices.clearPassing()
      return store.change((writer) => turns.finish(writer))
    },
    'players:plain-start': () => turns.forgetWanted(),
    'players:rename': ({ id, name }) => roster.rename(id, name),
    'players:level': ({ players, level }) =>
      store.change(async (writer) => {
        preferences.change(PRESETS[level], players)
        if (!players.includes(records.player.id)) return
        await followWords(writer)
        await redeal(writer)
      }),
    'players:remove': (id) =>
      store.change(async (writer) => {
        await makeWay(writer, classes.membersOf(id))
        roster.remove(id)
      }),
    'players:unremove': (id) => roster.bringBack(id),
    'players:erase': (id) =>
      store.change(async (writer) => {
        const groups = classes.find(id)?.groups.map((group) => group.id) ?? []
        const ids = [...new Set([id, ...classes.membersOf(id), ...groups])]
        await makeWay(writer, ids)
        if (!(await backups.erase(ids))) return
        notices.clearPassing()
        await resume(writer)
      }),
    'players:visits': (id) => visitsIn(records.attemptsOf(id)).slice(0, MOST_VISITS),
    'players:move-attempts': ({ from, to, attempts }) =>
      store.change(async (writer) => {
        const wanted = new Set(attempts)
        const runs = records.attemptsOf(from).flatMap(({ id, run }) => (wanted.has(id) ? (run ?? id) : []))
        const moved = await turns.end(writer, runs, () => records.move(attempts, from, to))
        await writer.refresh()
        return moved
      }),

    'class:add': async ({ name, names }) => {
      turns.carryOn()
      const id = classes.add(name)
      await roster.add(names, id)
      return id
    },
    'class:add-pupils': (added) =>
      regroup(async () => void (classes.find(added.class) && (await roster.add(added.names, added.class)))),
    'class:add-group': (group) => classes.addGroup(group.class, group.name),
    'class:rename': ({ id, name }) => classes.rename(id, name),
    'class:remove-group': (id) => regroup(() => classes.removeGroup(id)),
    'class:place': ({ players, to }) => regroup(() => roster.place(players, to)),
    'class:assign': (given) =>
      store.change(async (writer) => {
        if (!library.has(given.list)) return
        classes.assign(given)
        await turns.follow(writer, classes.membersOf(given.to), given.list)
      }),
  }
}
