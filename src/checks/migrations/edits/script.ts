import type { File } from '../../../repository/repository.js'
import type { Snapshot } from '../../../repository/snapshot.js'

/** A file's text, with LF line ends and no byte order mark. */
export interface Script {
  path: string
  text: string
  /** How it was saved, which a checksum sees. */
  encoding: BufferEncoding
  hasByteOrderMark: boolean
}

/** Old SQL is not always UTF-8, and a change in it must still show. */
function decode(bytes: Buffer): [text: string, encoding: BufferEncoding] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return [bytes.toString('utf16le'), 'utf16le']
  const text = bytes.toString()
  return text.includes('\ufffd') ? [bytes.toString('latin1'), 'latin1'] : [text, 'utf8']
}

export async function readScript({ repository }: Snapshot, file: File): Promise<Script> {
  const { buffer, byteOffset, length } = await repository.blob(file)
  const [saved, encoding] = decode(Buffer.from(buffer, byteOffset, length))
  const text = saved.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n')
  return { path: file.path, text, encoding, hasByteOrderMark: saved.startsWith('\ufeff') }
}
