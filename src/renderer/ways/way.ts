import type { Component } from 'svelte'
import type { Messages } from '../../shared/messages'
import type { SceneName } from '../../shared/scenes'
import type { RoundView } from '../../shared/view'
import type { Mode, ViewOf, WayChoice } from '../../shared/ways'
import type { Prompt } from '../../shared/writing'

export interface SetupProps {
  onstart: (choice: WayChoice) => void
  onclose: () => void
}

/** What a way of playing adds to the window. Whatever it leaves out is as in a plain round. */
export interface WayScreens<M extends Mode = Mode> {
  /** Where ways are chosen, one with three pictures leads, and one with an icon follows. */
  pictures?: [string, string, string]
  icon?: Component
  /** The form that asks for its choice. Without one, it starts at once. */
  Setup?: Component<SetupProps>
  /** A line on its card, where ways are chosen. */
  Badge?: Component
  Banner?: Component<{ way: ViewOf<M> }>
  /** Takes the place of the board on which a player guesses. */
  Board?: Component<{ way: ViewOf<M>; round: RoundView }>
  /** The screen on which a word is written. */
  Writing?: Component<{ way: ViewOf<M>; prompt: Prompt }>
  /** Takes the place of the word on the card that ends a round. */
  Answer?: Component<{ way: ViewOf<M> }>
  /** Takes the place of the badge on that card. */
  Points?: Component<{ way: ViewOf<M> }>
  /** The screen between rounds. */
  Interlude?: Component<{ way: ViewOf<M> }>
  /** More buttons, during a round and on its result. */
  RoundActions?: Component<{ way: ViewOf<M> }>
  ResultActions?: Component<{ way: ViewOf<M> }>
  scene?(way: ViewOf<M>, chosen: SceneName): SceneName
  /** What guessing the word pays, and what help and giving up cost. */
  prices?(
    way: ViewOf<M>,
    messages: Messages,
  ): { solve: string; help: string; giveUp: string; canPay: boolean }
  nextLabel?(way: ViewOf<M>, messages: Messages): string
}
