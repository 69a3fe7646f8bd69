import { quote } from './text.js'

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

/** For a file that the gate cannot do without. */
export const unreadableFile = ({ file, line, reason }: { file: string; line?: number; reason: string }): ConfigError =>
  new ConfigError(`${quote(file)} ${reason}.`, 'Save it as UTF-8.', { file, line })

export const stackOf = (thrown: unknown): string => (thrown instanceof Error && thrown.stack) || messageOf(thrown)
