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
  #alarms = new Set()
  #stalled = 0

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

  /** Sleeping rings no alarm, since answers that are on their way take no time on this clock. */
  alarm(ms, ring) {
    const alarm = { due: this.elapsed + ms, ring }
    this.#alarms.add(alarm)
    return () => {
      this.#alarms.delete(alarm)
      this.#ringIfStuck()
    }
  }

  /** Lets time pass, and rings the alarms that are due. */
  advance(ms) {
    this.elapsed += ms
    for (const alarm of this.#alarms) {
      if (alarm.due <= this.elapsed && this.#alarms.delete(alarm)) alarm.ring()
    }
  }

  /** Tells of an answer that will never end. Once only such answers are awaited, their time runs out. */
  stall() {
    this.#stalled++
    this.#ringIfStuck()
  }

  #ringIfStuck() {
    if (!this.#alarms.size || this.#alarms.size > this.#stalled) return
    this.#stalled = 0
    this.advance(Math.max(0, ...[...this.#alarms].map(({ due }) => due - this.elapsed)))
  }
}

const current = new AsyncLocalStorage()

/** Runs `use` with src/clock.ts on the given clock. */
export async function onClock(virtual, use) {
  // Scripts load this file too, and cannot load TypeScript.
  const { clock } = await import('../../src/clock.js')
  clock.now = () => (current.getStore() ?? Date).now()
  clock.sleep = (ms) => (current.getStore() ?? new VirtualClock()).sleep(ms)
  clock.alarm = (ms, ring) => (current.getStore() ?? new VirtualClock()).alarm(ms, ring)
  return current.run(virtual, use)
}
