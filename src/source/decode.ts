import { Unreadable } from '../errors.js'

/** UTF-8 text with LF line ends. */
export function decode(bytes: Uint8Array): string {
  const text = new TextDecoder().decode(bytes)
  if (text.includes('\0')) throw new Unreadable('is not UTF-8 text (it is UTF-16 or binary)')
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
}
