// Whether an edit of one file is harmless: it touches only comments, or lines that take on the release's version.
import { LIMITS } from '../../../limits.js'
import { withoutComments } from '../../../source/source.js'
import type { File } from '../../../repository/repository.js'
import type { Version } from '../../../version.js'
import type { PackageName } from './package-entries.js'
import { packagesAt } from './packages.js'
import { versionsTakenOn } from './version-lines.js'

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

/**
 * Undefined where the edit may change what the code does. Otherwise the packages whose versions it changes:
 * it is harmless if all of them are the project's own.
 */
export async function packagesBumpedBy(
  path: string,
  tested: Uint8Array,
  released: Uint8Array,
  version: Version | undefined,
): Promise<PackageName[] | undefined> {
  const [was, is] = asText([tested, released])?.map((text) => withoutComments(path, text)) ?? []
  if (was === undefined || is === undefined) return undefined
  if (was === is) return []
  const lines = is.split('\n')
  const places = version && versionsTakenOn(was.split('\n'), lines, version)
  return places && packagesAt(path, lines, places)
}
