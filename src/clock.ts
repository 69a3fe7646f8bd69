// All waiting, and every look at the time, goes through here, so that tests can run on a clock of their own.
import { setTimeout as wait } from 'node:timers/promises'

export const clock = {
  now: (): number => Date.now(),
  sleep: (ms: number): Promise<void> => wait(ms),
  alarm(ms: number, ring: () => void): () => void {
    const timer = setTimeout(ring, ms)
    return () => clearTimeout(timer)
  },
}

export const now = (): number => clock.now()
export const sleep = (ms: number): Promise<void> => clock.sleep(ms)
/** Calls `ring` after `ms`, unless the function that it returns is called first. */
export const alarm = (ms: number, ring: () => void): (() => void) => clock.alarm(ms, ring)
