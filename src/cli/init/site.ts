import type { Snapshot } from '../../repository/snapshot.js'
import type { PastRelease } from './releases.js'

/** The repository that `init` looks through. */
export interface Site {
  top: string
  files: Snapshot
  paths: string[]
  releases: PastRelease[]
  /** What was seen and left out, and why. Each finder adds to it. */
  passedOver: string[]
}
