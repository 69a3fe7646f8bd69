// A clock on which waiting takes no time. Each run has its own, so runs can go on side by side.
import { AsyncLocalStorage } from 'node:async_hooks'
import { setImmediate } from 'node:timers/promises'

export class VirtualClock {
  /** How long each sleep was, in milliseconds. */
  slept = []
  /** Milliseconds since the start. */
  elapsed = 0
  #start = Date.now()
  #planned = []

  now() {
    return this.#start + this.elapsed
  }

  /** Calls `change` once this many milliseconds have been slept away. */
  at(elapsed, change) {
    this.#planned = [...this.#planned, { elapsed, change }].sort((a, b) => a.elapsed - b.elapsed)
  }

  async sleep(ms) {
    this.slept.push(ms)
    const end = this.elapsed + ms
    await setImmediate()
    this.elapsed = Math.max(this.elapsed, end)
    while (this.#planned[0]?.elapsed <= this.elapsed) this.#planned.shift().change()
  }
}

const current = new AsyncLocalStorage()

/** Runs `use` with src/clock.ts on the given clock. */
export async function onClock(virtual, use) {
  // Scripts load this file too, and cannot load TypeScript.
  const { clock } = await import('../../src/clock.js')
  clock.now = () => (current.getStore() ?? Date).now()
  clock.sleep = (ms) => (current.getStore() ?? new VirtualClock()).sleep(ms)
  return current.run(virtual, use)
}
