// Ctrl-C and its like must not end the process before the test has tidied up.
import { NoVerdict } from './session.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

export interface Signals {
  /** The first Ctrl-C ends the test. */
  signal: AbortSignal
  /** The second ends `cleanup` too. */
  secondSignal: AbortSignal
}

export async function withSignals<Result>(work: (signals: Signals) => Promise<Result>): Promise<Result> {
  const [first, second] = [new AbortController(), new AbortController()]
  let firstAt = 0
  const interrupt = () => {
    firstAt ||= Date.now()
    first.abort(new NoVerdict('The test was interrupted.', 'Run it again.'))
    // npm passes Ctrl-C on, so one press may arrive twice.
    if (Date.now() - firstAt > 500) second.abort()
  }
  for (const name of SIGNALS) process.on(name, interrupt)
  try {
    return await work({ signal: first.signal, secondSignal: second.signal })
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt)
  }
}

/** For work that cannot be stopped, and so is only no longer waited for. */
export function unlessInterrupted<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted()
    signal.addEventListener('abort', reject)
    work().then(resolve, reject)
  })
}
