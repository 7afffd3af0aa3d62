import { ipcMain, type IpcMainInvokeEvent } from 'electron'
import * as v from 'valibot'
import type { Answer, Channel, Handlers } from '../../shared/contract'
import { Refused, type Lock } from '../app/lock'
import { PAYLOADS } from './payloads'

interface Hooks {
  isTrusted(event: IpcMainInvokeEvent): boolean
  /** Called after every request, before its answer is sent. */
  done(): void
  failed(error: unknown): void
}

export function answerRequests(handlers: Handlers, lock: Lock, hooks: Hooks): void {
  const answer = async <C extends Channel>(
    channel: C,
    event: IpcMainInvokeEvent,
    raw: unknown,
  ): Promise<Answer<C>> => {
    if (!hooks.isTrusted(event)) return { ok: false, error: 'Unknown sender' }
    const payload = v.safeParse(PAYLOADS[channel], raw)
    if (!payload.success)
      return { ok: false, error: `Bad payload for ${channel}: ${payload.issues[0].message}` }
    try {
      return { ok: true, value: await lock.answer(channel, payload.output, handlers[channel]) }
    } catch (error) {
      if (error instanceof Refused) return { ok: false, error: error.message }
      hooks.failed(error)
      return { ok: false, error: `${channel} failed` }
    } finally {
      hooks.done()
    }
  }
  for (const channel of Object.keys(PAYLOADS) as Channel[]) {
    ipcMain.handle(channel, (event, raw: unknown) => answer(channel, event, raw))
  }
}
