import { posix } from 'node:path'

/** The globs for every file below these folders. */
export const globsBelow = (folders: string[]): string[] =>
  folders.map((pattern) => (pattern.startsWith('!') ? pattern : posix.join(pattern, '**')))
