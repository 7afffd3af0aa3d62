import * as v from 'valibot'
import { CLASS_NAME_LENGTH } from '../../shared/classes'
import type { Channel, Payload } from '../../shared/contract'
import { NAME_LENGTH } from '../../shared/lists'
import { MOST_NAMES } from '../../shared/names'
import { PAPER_SIZES } from '../../shared/paper'
import { PRESET_NAMES } from '../../shared/presets'
import { PAGE_MODES } from '../../shared/page'
import { LIMITS } from '../../shared/reading'
import {
  count,
  filter,
  language,
  listDraft,
  name,
  nothing,
  playerName,
  readOptions,
  settings,
  text,
  typed,
  upTo,
} from '../../core/schemas/fields'
import { WAY_CHOICE, WAY_PAYLOADS } from '../../core/ways'

const id = upTo(100)
const path = v.pipe(text, v.nonEmpty())
const listName = name(NAME_LENGTH)
const listChoice = v.object({ id, filter })
const wordsQuery = { list: id, categories: v.array(text), reversed: v.boolean() }
const classQuery = v.object({ ...wordsQuery, players: v.array(id) })
const className = name(CLASS_NAME_LENGTH)
const playerNames = v.pipe(v.array(playerName), v.maxLength(MOST_NAMES))
const pasted = v.pipe(text, v.maxLength(LIMITS.fileBytes))
const draft = v.object({ ...listDraft.entries, added: pasted })

/** A schema for every channel. One that is missing, or disagrees with the contract, fails the type check. */
export const PAYLOADS: { [C in Channel]: v.GenericSchema<unknown, Payload<C>> } = {
  'app:view': nothing,
  'app:loaded': nothing,
  'app:painted': nothing,
  'app:about': nothing,
  'app:fullscreen': v.boolean(),
  'app:log-error': upTo(10_000),
  'app:open-log': nothing,
  'app:paper-size': nothing,
  'app:print': v.object({
    to: v.picklist(['printer', 'pdf']),
    name: upTo(200),
    size: v.picklist(PAPER_SIZES),
    landscape: v.boolean(),
  }),
  'app:quit': nothing,
  'notice:dismiss': count,
  'settings:change': v.partial(settings),
  'lock:sum': nothing,
  'lock:lift': count,
  'lock:shut': nothing,
  'lock:open-file': text,

  'round:guess': typed,
  'round:solve': v.object({ word: v.optional(typed), typed: v.optional(typed) }),
  'round:buy': nothing,
  'round:clue': nothing,
  'round:give-up': nothing,
  'round:pause': v.boolean(),
  'round:hear': nothing,
  'round:next': nothing,
  'round:leave': v.boolean(),
  'round:review': v.boolean(),

  'way:start': WAY_CHOICE,
  ...WAY_PAYLOADS,
  'practice:due': nothing,
  'daily:copy': nothing,

  'lists:all': nothing,
  'lists:details': id,
  'lists:count': listChoice,
  'lists:choose': v.object({ id, filter: v.optional(filter), categories: v.optional(v.array(text)) }),
  'lists:open': nothing,
  'lists:drop': v.union([path, v.array(path)]),
  'lists:cancel': nothing,
  'lists:create': v.object({ name: listName, text: pasted, language: v.nullable(language) }),
  'lists:entries': v.object({ id, search: typed, offset: count }),
  'lists:edit': v.object({ ...draft.entries, id, name: listName }),
  'lists:check-draft': v.object({ draft, offset: count }),
  'lists:draft': v.nullable(id),
  'lists:keep-draft': draft,
  'lists:drop-draft': v.nullable(id),
  'lists:from-words': v.object({
    id,
    name: listName,
    words: v.array(typed),
    reversed: v.optional(v.boolean()),
  }),
  'lists:options': v.object({
    id,
    borrows: v.optional(v.boolean()),
    clueLanguage: v.optional(language),
    capitalsAreStyle: v.optional(v.boolean()),
  }),
  'lists:paper': listChoice,
  'lists:rename': v.object({ id, name: listName }),
  'lists:reload': id,
  'lists:review': id,
  'lists:delete': id,
  'lists:undelete': id,
  'lists:erase': id,
  'lists:export': listChoice,
  'lists:preview-page': listChoice,
  'lists:export-page': v.object({ id, filter, mode: v.picklist(PAGE_MODES) }),
  'lists:answer': v.union([
    v.object({ from: text, to: text, isSameWord: v.boolean() }),
    v.object({ word: text, isEdit: v.boolean() }),
  ]),
  'lists:update': v.boolean(),
  'lists:keep-both': listName,
  'lists:close-offer': nothing,

  'preview:show': nothing,
  'preview:change': readOptions,
  'preview:turn': v.object({ offset: count, find: v.optional(text), sheet: v.optional(text) }),
  'preview:unused': count,
  'preview:accept': nothing,
  'preview:close': nothing,

  'homework:paste': pasted,
  'homework:open': nothing,
  'homework:take': v.array(
    v.object({
      sender: text,
      to: v.nullable(v.union([v.object({ player: id }), v.object({ newIn: v.nullable(id) })])),
    }),
  ),
  'homework:close': nothing,

  'stats:get': nothing,
  'stats:export': nothing,
  'stats:reset': nothing,
  'stats:undo-reset': nothing,
  'stats:stars': nothing,
  'stats:album': nothing,
  'stats:class': classQuery,
  'stats:pupil': v.object({ ...wordsQuery, player: id }),
  'stats:export-class': classQuery,
  'players:all': nothing,
  'players:add': playerName,
  'players:choose': id,
  'players:finish': nothing,
  'players:plain-start': nothing,
  'players:rename': v.object({ id, name: playerName }),
  'players:level': v.object({ players: v.array(id), level: v.picklist(PRESET_NAMES) }),
  'players:erase': id,
  'players:visits': id,
  'players:move-attempts': v.object({ from: id, to: id, attempts: v.array(text) }),
  'players:remove': id,
  'players:unremove': id,
  'class:add': v.object({ name: className, names: playerNames }),
  'class:add-pupils': v.object({ class: id, names: playerNames }),
  'class:rename': v.object({ id, name: className }),
  'class:remove-group': id,
  'class:add-group': v.object({ class: id, name: className }),
  'class:place': v.object({ players: v.array(id), to: v.nullable(id) }),
  'class:assign': v.object({ to: id, list: id, categories: v.array(text) }),
  'backup:save': nothing,
  'backup:restore': nothing,
  'backup:go-back': nothing,
  'backup:restore-point': nothing,
}
