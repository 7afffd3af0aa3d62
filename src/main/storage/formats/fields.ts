import * as v from 'valibot'
import { BLOB_NAME } from '../blobs'
import { text } from '../../../core/schemas/fields'

/** The shapes that several documents use. */

export const blob = v.pipe(text, v.regex(BLOB_NAME))
