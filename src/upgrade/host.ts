// What the test needs from the CLI or the action that runs it.
import type { Log } from './log.js'
import type { Variables } from './session.js'

export interface Host {
  env: Variables
  /** What only the test's own git calls get: the token, or a ban on the network. */
  gitVariables: Variables
  log: Log
  /** The first Ctrl-C ends the test. */
  signal: AbortSignal
  /** The second ends `cleanup` too. */
  secondSignal: AbortSignal
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** While `work` runs, these signals no longer end the process, so that it can tidy up. */
export async function withSignals<Result>(
  work: (signals: Pick<Host, 'signal' | 'secondSignal'>) => Promise<Result>,
): Promise<Result> {
  const [first, second] = [new AbortController(), new AbortController()]
  let firstAt = 0
  const interrupt = () => {
    firstAt ||= Date.now()
    first.abort()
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
