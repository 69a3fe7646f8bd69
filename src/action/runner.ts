// What the action needs from the machine that runs it. toolkit.ts is the real one.
import type { AnnotationProperties } from '@actions/core'
import type { context } from '@actions/github'

export interface Runner {
  env: Record<string, string | undefined>
  /** What started the workflow, and where. */
  context: Pick<typeof context, 'eventName' | 'apiUrl' | 'serverUrl' | 'runId'> & { payload: Record<string, unknown> }
  /** Trimmed, and empty where it is not given. */
  input: (name: string) => string
  setSecret: (secret: string) => void
  log: (text: string) => void
  debug: (text: string) => void
  annotate: (level: 'error' | 'warning', text: string, annotation: AnnotationProperties) => void
  setOutput: (name: string, value: unknown) => void
  /** Settles if the run is cancelled or times out. The process then has a few seconds left. */
  cancelled: Promise<void>
  writeSummary: (markdown: string) => Promise<void>
}
