import { isUtf8 } from 'node:buffer'
import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'
import type { Script } from './difference.js'

/** Old SQL is not always UTF-8, and a change in it must still show. */
export async function readScript({ repository }: Snapshot, file: File): Promise<Script> {
  const bytes = Buffer.from(await repository.blob(file))
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe
  const otherwise = isUtf8(bytes) ? 'utf8' : 'latin1'
  const text = bytes.toString(isUtf16 ? 'utf16le' : otherwise)
  return { path: file.path, text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n') }
}
