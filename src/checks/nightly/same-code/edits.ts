// Whether an edit of one file touches only comments, or lines that take on the release's version.
import { isDeepStrictEqual } from 'node:util'
import { LIMITS } from '../../../limits.js'
import { withoutComments } from '../../../source/source.js'
import type { File } from '../../../repository/repository.js'
import type { Version } from '../../../version.js'
import { isOwnPackage } from './own-packages.js'
import type { PackageName } from './package-entries.js'
import { packagesAt } from './packages.js'
import { bumpBetweenLines } from './version-lines.js'

const BINARY =
  /\.(?:bin|pb|binpb|avro|parquet|db|sqlite3?|pkl|jar|class|zip|t?gz|xz|zst|whl|wasm|so|dll|dylib|exe|a|o|pdf|woff2?|ttf|onnx)$/i

/** If not, the file differs without being read. */
export const mayBeText = ({ path, size = 0 }: File): boolean => size <= LIMITS.fileBytes && !BINARY.test(path)

/** Both as text, such that different bytes stay different. Undefined for binary files. */
function asText(versions: Uint8Array[]): string[] | undefined {
  if (versions.some((bytes) => bytes.includes(0))) return undefined
  const decode = (encoding: BufferEncoding) => versions.map((bytes) => Buffer.from(bytes).toString(encoding))
  let texts = decode('utf8')
  // Every byte that is not UTF-8 has become the same character.
  if (texts.some((text) => text.includes('\ufffd'))) texts = decode('latin1')
  // A byte order mark and CRLF are dropped only where both have them.
  if (texts.every((text) => text.startsWith('\ufeff'))) texts = texts.map((text) => text.slice(1))
  if (!texts.some((text) => /(?<!\r)\n/.test(text))) texts = texts.map((text) => text.replaceAll('\r\n', '\n'))
  return texts
}

interface Bump {
  /** The packages whose versions change. Some may not be the project's own. */
  packages: PackageName[]
  /** False where the edit looks like a bump, and may yet change what the code does. */
  isCertain: boolean
}

/** Undefined where the edit is more than a bump. `lastTag` is the highest version that was tagged below the release's. */
export async function bumpIn(
  path: string,
  bytes: [was: Uint8Array, is: Uint8Array],
  { version, lastTag }: { version?: Version; lastTag?: Version },
): Promise<Bump | undefined> {
  const [was, is] = asText(bytes)?.map((text) => withoutComments(path, text).split('\n')) ?? []
  if (!was || !is) return undefined
  if (isDeepStrictEqual(was, is)) return { packages: [], isCertain: true }
  // A tool that bumps a file may add a blank line to it.
  const keepsLines = was.length === is.length
  const [before, after] = keepsLines ? [was, is] : [was.filter(Boolean), is.filter(Boolean)]
  const bump = version && bumpBetweenLines(path, [before, after], version)
  if (!bump || (!keepsLines && !bump.places.length)) return undefined
  return { packages: await packagesAt(path, after, bump.places, lastTag), isCertain: bump.isCertain && keepsLines }
}

/** A `doubtful` edit may be the release's bump, or a change of code. So it must be tested, and it clears no red. */
export type EditKind = 'harmless' | 'doubtful' | 'real'

export function editKind(bump: Bump | undefined, ownNames: string[]): EditKind {
  const others = bump?.packages.filter((one) => !isOwnPackage(one, ownNames)) ?? []
  // An image or a variable may be the project's under another name.
  if (!bump || others.some(({ name, partial }) => name && !partial)) return 'real'
  return bump.isCertain && !others.length ? 'harmless' : 'doubtful'
}
