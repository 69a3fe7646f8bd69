import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import type { Script } from './difference.js'

/** Old SQL is not always UTF-8, and a change in it must still show. */
function encodingOf(bytes: Buffer): BufferEncoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le'
  return bytes.toString().includes('\ufffd') ? 'latin1' : 'utf8'
}

export async function readScript({ repository }: Snapshot, file: File): Promise<Script> {
  const bytes = Buffer.from(await repository.blob(file))
  const encoding = encodingOf(bytes)
  const saved = bytes.toString(encoding)
  const text = saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
  return { path: file.path, text, encoding, hasByteOrderMark: saved.startsWith('\ufeff') }
}
