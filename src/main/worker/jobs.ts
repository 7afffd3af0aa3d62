import { packDictionary } from '../lists/built-in'
import * as listJobs from './list-jobs'
import * as recordJobs from './record-jobs'
import * as thinkingJobs from './thinking-jobs'

/** All the work that can take long enough to be felt. */
export const JOBS = { packDictionary, ...listJobs, ...recordJobs, ...thinkingJobs }
