import type { Discover } from '../discovery.js'

export const discover: Discover = () => Promise.resolve()
