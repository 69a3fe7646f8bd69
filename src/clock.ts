// All waiting, and every look at the time, goes through here, so that tests can run on a clock of their own.
import { setTimeout as wait } from 'node:timers/promises'

export const clock = {
  now: (): number => Date.now(),
  sleep: (ms: number): Promise<void> => wait(ms),
}

export const now = (): number => clock.now()
export const sleep = (ms: number): Promise<void> => clock.sleep(ms)
