export interface Place {
  file?: string
  line?: number
}

/** The gate could not check. It ends the run with the verdict `error`. */
export abstract class GateError extends Error {
  abstract readonly code: 'error.config' | 'error.github'

  constructor(
    message: string,
    readonly fix: string,
    readonly place: Place = {},
  ) {
    super(message)
  }
}

export class ConfigError extends GateError {
  readonly code = 'error.config'
}

export class GitHubError extends GateError {
  readonly code = 'error.github'
}

/** A reader did not understand its text. The message continues a sentence that starts with the file's name. */
export class Unreadable extends Error {
  constructor(
    reason: string,
    readonly line?: number,
  ) {
    super(reason)
  }
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown))
