import { posix } from 'node:path'
import { unique } from '../collections.js'
import { escapeGlob } from '../glob.js'
import type { Policy } from './schema.js'

/** The globs of the files that may not change between the nightly and the release. */
export function coversOf({ nightly, formats = {} }: Policy): string[] {
  const beside = (file: string) => {
    const { dir, ext } = posix.parse(file)
    return ext ? posix.join(escapeGlob(dir), `**/*${ext}`) : file
  }
  return (
    (nightly ? nightly.covers : []) ?? unique(Object.values(formats).flatMap(({ version }) => version.file.map(beside)))
  )
}
