import type * as english from './en'

/** English sets the shape: a translation that lacks a message fails the type check. */
export type Messages = typeof english
