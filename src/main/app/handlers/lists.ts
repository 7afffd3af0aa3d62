import { DICTIONARY_ID, isOwnList, type EditProblem, type ListDraft, type Mend } from '../../../shared/lists'
import type { ReadOptions } from '../../../shared/reading'
import { countPassing, testFor } from '../../../core/game/word-list'
import { resume } from '../../../core/play/flow'
import type { JobInput } from '../../worker/runner'
import { paperListOf } from '../../../core/ways/paper'
import type { App } from '../app'
import type { Host } from '../host'
import type { Area, Handlers } from '../../../shared/contract'
import type { Pickers } from './types'

type Parts = Pick<
  App,
  | 'library'
  | 'updates'
  | 'importer'
  | 'jobs'
  | 'notices'
  | 'preferences'
  | 'context'
  | 'openFiles'
  | 'playList'
  | 'listChanged'
  | 'store'
  | 'backups'
> & { host: Pick<Host, 'resources'> }

type Edit = ListDraft & { id: string }

export function listHandlers(app: Parts, pickers: Pickers): Handlers<Area<'lists' | 'preview'>> {
  const { library, updates, importer, jobs } = app

  const jobFor = async (draft: ListDraft): Promise<JobInput<'packDraft'>> => ({
    list: draft.id === null ? null : ((await library.load(draft.id))?.bytes ?? null),
    draft: await library.inPlace(draft),
    interfaceLanguage: app.preferences.language,
    resources: library.machine.resources,
  })

  /** An edit to a built-in list makes a copy, which is then played. */
  const save = async ({ id, name }: Edit, list: Uint8Array, mends: Mend[]): Promise<void> => {
    if (isOwnList(id)) {
      await library.replace(id, list, { name }, mends)
      library.drafts.drop(id)
      await app.listChanged(id)
    } else {
      const copy = await library.add(name, list, null)
      library.drafts.drop(id)
      await app.playList(copy.id, { keepRound: false })
    }
  }

  const edit = async (draft: Edit, accepted?: ReadOptions): Promise<EditProblem | null> => {
    const { name, added: text, language } = draft
    const { problem, needsPreview } = await importer.whileSaving(name, async () => {
      const packed = await jobs.run('packDraft', { ...(await jobFor(draft)), accepted })
      if (packed.list) await save(draft, packed.list, packed.mends)
      return packed
    })
    const options = needsPreview && (await importer.askAbout({ name, text }, language ? { language } : {}))
    return options ? edit(draft, options) : problem
  }

  return {
    'lists:all': () => library.view(),
    'lists:details': (id) => library.details(id),
    'lists:count': async ({ id, filter }) => {
      const list = await library.load(id)
      return list ? countPassing(list.words.size, testFor(list.words, filter)) : 0
    },
    'lists:choose': async ({ id, filter, categories }) => {
      app.notices.clearPassing()
      const wanted = filter ?? categories
      const chosen = wanted && (await library.choiceOf(id, wanted))
      await app.playList(id, { choice: chosen?.choice, keepRound: !chosen?.isNew })
    },
    'lists:open': async () => app.openFiles(await pickers.open('list')),
    'lists:drop': (paths) => app.openFiles([paths].flat()),
    'lists:cancel': () => importer.cancel(),
    'lists:create': async ({ name, text, language }) => {
      const job = await jobFor({ id: null, name, language, added: text, changes: [] })
      const { problem } = await importer.whileSaving(name, () => jobs.run('packDraft', job))
      const refusal = !problem && (await importer.openText(name, text, language))
      return refusal ? { refusal } : problem
    },
    'lists:entries': async ({ id, ...query }) => {
      const list = await library.load(id)
      return list ? jobs.run('searchList', { list: list.bytes, ...query }) : { rows: [], total: 0 }
    },
    'lists:edit': (draft) => edit(draft),
    'lists:check-draft': async ({ draft, offset }) =>
      jobs.run('viewDraft', { ...(await jobFor(draft)), offset }),
    'lists:draft': (id) => {
      const draft = library.drafts.find(id)
      return draft ? library.inPlace(draft) : null
    },
    'lists:keep-draft': (draft) => library.drafts.keep(draft),
    'lists:drop-draft': (id) => library.drafts.drop(id),
    'lists:from-words': ({ id, name, words, reversed }) => library.addFromWords(id, name, words, reversed),
    'lists:options': ({ id, ...options }) => {
      library.change(id, options)
      return app.listChanged(id)
    },
    'lists:paper': async ({ id, filter }) => {
      const list = await library.load(id)
      return list && paperListOf(list.words, filter, app.context)
    },
    'lists:rename': ({ id, name }) => library.change(id, { name }),
    'lists:reload': (id) => importer.reload(id),
    'lists:review': (id) => importer.check(id),
    'lists:delete': (id) => {
      library.change(id, { deleted: true })
      return app.listChanged(id)
    },
    'lists:undelete': (id) => library.change(id, { deleted: false }),
    'lists:erase': (id) =>
      app.store.change(async (writer) => {
        library.drafts.save()
        if (library.find(id)?.deleted && (await app.backups.erase([id]))) await resume(writer)
      }),
    'lists:answer': (answer) => updates.answer(answer),
    'lists:update': (keepsEdits) =>
      updates.offer
        ? importer.whileSaving(updates.offer.listName, () => updates.update(keepsEdits))
        : undefined,
    'lists:keep-both': (name) => updates.keepBoth(name),
    'lists:close-offer': () => void updates.close(),
    'lists:export': async ({ id, filter }) => {
      const list = await library.load(id)
      const name =
        list?.label.name || (id === DICTIONARY_ID ? 'dictionary' : `hangman-${list?.words.language}`)
      const path = list && (await pickers.save('csv', name))
      if (list && path)
        app.notices.fileSaved(path, await jobs.run('exportList', { list: list.bytes, filter, path }))
    },
    'lists:preview-page': async ({ id, filter }) => {
      const [{ pagePreview }, list] = await Promise.all([import('../../lists/take-home'), library.load(id)])
      return list && pagePreview(list.words, filter)
    },
    'lists:export-page': async (choice) => {
      const { exportPage } = await import('../export-page')
      const { context, preferences, notices, host } = app
      return exportPage(choice, { context, preferences, notices, resources: host.resources }, pickers)
    },
    'preview:show': () => importer.showPreview(true),
    'preview:change': (options) => importer.correct(options),
    'preview:turn': (place) => importer.turn(place),
    'preview:unused': (offset) => importer.unused(offset),
    'preview:accept': () => importer.accept(),
    'preview:close': () => importer.showPreview(false),
  }
}
