// What the action needs from the machine that runs it. toolkit.ts is the real one.

/** What started the workflow, and where. */
export interface Context {
  eventName: string
  payload: Record<string, unknown>
  apiUrl: string
  serverUrl: string
  runId: number
}

export interface Annotation {
  title?: string
  file?: string
  startLine?: number
}

export interface Runner {
  env: Record<string, string | undefined>
  context: Context
  /** Trimmed, and empty where it is not given. */
  input: (name: string) => string
  setSecret: (secret: string) => void
  log: (text: string) => void
  debug: (text: string) => void
  annotate: (level: 'error' | 'warning', text: string, annotation: Annotation) => void
  setOutput: (name: string, value: unknown) => void
  /** Settles if the run is cancelled or times out. The process then has a few seconds left. */
  cancelled: Promise<void>
  writeSummary: (markdown: string) => Promise<void>
}
