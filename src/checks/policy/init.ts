import type { Discover } from '../discovery.js'

export const discover: Discover = () =>
  Promise.resolve({ says: ["nothing to find: each release's policy is compared with the one before"] })
