import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import type { Script } from './difference.js'

/** Old SQL is not always UTF-8, and a change in it must still show. */
export async function readScript({ repository }: Snapshot, file: File): Promise<Script> {
  const bytes = Buffer.from(await repository.blob(file))
  const unicode = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8')
  const text = unicode.includes('\ufffd') ? bytes.toString('latin1') : unicode
  return { path: file.path, text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') }
}
