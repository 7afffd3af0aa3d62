import type { Bridge, PageChannel, Requests } from '../shared/contract'

export const bridge = (window as unknown as { hangman: Bridge }).hangman

export async function ask<C extends PageChannel>(
  channel: C,
  ...payload: Parameters<Requests[C]>
): Promise<ReturnType<Requests[C]>> {
  const answer = await bridge.invoke(channel, ...payload)
  if (!answer.ok) throw new Error(answer.error)
  return answer.value
}

/** For an intent whose effect arrives as the next view. */
export function send<C extends PageChannel>(channel: C, ...payload: Parameters<Requests[C]>): void {
  void ask(channel, ...payload)
}
