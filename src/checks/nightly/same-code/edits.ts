// Whether an edit of one file touches only comments, or lines that take on the release's version.
import { isDeepStrictEqual } from 'node:util'
import { LIMITS } from '../../../limits.js'
import { withoutComments } from '../../../source/source.js'
import type { File } from '../../../repository/repository.js'
import type { Version } from '../../../version.js'
import { isOwnPackage } from './own-packages.js'
import { packagesAt } from './packages.js'
import { bumpBetweenLines } from './version-lines.js'

const BINARY =
  /\.(?:bin|pb|binpb|avro|parquet|db|sqlite3?|pkl|jar|class|zip|t?gz|xz|zst|whl|wasm|so|dll|dylib|exe|a|o|pdf|woff2?|ttf|onnx)$/i

/** If not, the file differs without being read. */
export const mayBeText = ({ path, size = 0, submodule }: File): boolean =>
  !submodule && size <= LIMITS.fileBytes && !BINARY.test(path)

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

/** A `doubtful` edit may be the release's bump, or a change of code. So it must be tested, and it clears no red. */
export type EditKind = 'harmless' | 'doubtful' | 'real'

interface Project {
  version?: Version
  /** The highest version that was tagged below the release's. */
  lastTag?: Version
  /** The names of the packages that the repository holds. */
  ownNames: () => Promise<string[]>
}

export async function editKind(path: string, bytes: Uint8Array[], project: Project): Promise<EditKind> {
  const [was, is] = asText(bytes)?.map((text) => withoutComments(path, text).split('\n')) ?? []
  if (!was || !is) return 'real'
  if (isDeepStrictEqual(was, is)) return 'harmless'
  // A tool that bumps a file may also add or move a blank line.
  const keepsLines = isDeepStrictEqual(was.map(Boolean), is.map(Boolean))
  const [before, after] = keepsLines ? [was, is] : [was.filter(Boolean), is.filter(Boolean)]
  const bump = project.version && bumpBetweenLines(path, [before, after], project.version)
  if (!bump || isDeepStrictEqual(before, after)) return 'real'

  const packages = await packagesAt(path, after, bump.places, project.lastTag)
  const ownNames = packages.length ? await project.ownNames() : []
  const others = packages.filter((one) => !isOwnPackage(one, ownNames))
  // An image or a variable may be the project's under another name.
  if (others.some(({ name, partial }) => name && !partial)) return 'real'
  return bump.isCertain && keepsLines && !others.length ? 'harmless' : 'doubtful'
}
