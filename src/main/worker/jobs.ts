import { packBuiltIn, packBuiltInReversed, packDictionary } from '../lists/built-in'
import * as editJobs from './edit-jobs'
import * as listJobs from './list-jobs'
import * as recordJobs from './record-jobs'
import * as thinkingJobs from './thinking-jobs'
import * as versionJobs from './version-jobs'

/** All the work that can take long enough to be felt. */
export const JOBS = {
  packBuiltIn: (input: Parameters<typeof packBuiltIn>) => packBuiltIn(...input),
  packBuiltInReversed: (input: Parameters<typeof packBuiltInReversed>) => packBuiltInReversed(...input),
  packDictionary,
  ...editJobs,
  ...listJobs,
  ...versionJobs,
  ...recordJobs,
  ...thinkingJobs,
}
