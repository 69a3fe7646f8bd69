import { Unreadable } from './errors.js'

const MiB = 2 ** 20

/** docs/limits.md states each of these. */
export const LIMITS = {
  fileBytes: 64 * MiB,
  policyBytes: MiB,
  /** For a file of YAML or TOML. */
  dataBytes: 16 * MiB,
  /** The keys and items of a file of data, the names under a `key`, or a proto's statements. */
  entries: 1_000_000,
  /** For a file whose declarations are read. */
  tokens: 4_000_000,
  logLineBytes: 16 * MiB,
  readBytes: 8 * MiB,
  artifactBytes: 512 * MiB,
  nesting: 100,
  patternMs: 2000,
  formatSteps: 1000,
  pages: 100,
  answerSeconds: 30,
  /** What a download must deliver within each `answerSeconds`. */
  downloadLeastBytes: 256 * 1024,
}

export const inMiB = (bytes: number): string => `${bytes / MiB} MiB`

export function assertShallow(depth: number, line?: number): void {
  if (depth > LIMITS.nesting) throw new Unreadable(`nests deeper than the limit of ${LIMITS.nesting} levels`, line)
}
