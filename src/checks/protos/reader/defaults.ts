// What a reader gets for a field that was not stored.
import { memo } from '../../../async.js'
import type { Field, Type } from './model.js'

const NAMED_ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 }
/** `\x41`, `\101`, `\u0041`, `\n` */
const ESCAPE = /\\(?:[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|(u[\da-fA-F]{4}|U000[\da-fA-F]{5})|(.))/g

/** One character for each byte. */
const utf8 = (text: string) => Buffer.from(text).toString('latin1')

function byteOf(_: string, hex?: string, octal?: string, unicode?: string, other = ''): string {
  if (unicode) return utf8(String.fromCodePoint(parseInt(unicode.slice(1), 16)))
  if (hex) return String.fromCharCode(parseInt(hex, 16))
  if (octal) return String.fromCharCode(parseInt(octal, 8))
  return String.fromCharCode(NAMED_ESCAPES[other] ?? other.charCodeAt(0))
}

/** `-0x10` and `-020` are `-16`. What is no whole number stays as it is. */
function inDecimal(written: string): string {
  const [, sign, digits] = /^([-+]?)(0x[\da-f]{1,99}|0[0-7]{1,99}|0)$/i.exec(written) ?? []
  if (!digits) return written.replace(/^\+/, '')
  const size = BigInt(digits.replace(/^0(?=\d)/, '0o'))
  return String(sign === '-' ? -size : size)
}

const numbersOf = memo(({ members }: Type) => new Map(members.map(({ name, number }) => [name, number])))

/** The same text for the same value, however it is written. `type` is the field's enum, where that is known. */
export function defaultOf({ type: typeName, default: written }: Field, type: Type | undefined): string | undefined {
  if (type?.kind === 'enum') {
    // Without one, it is the enum's first value.
    return String((written === undefined ? type.members[0]?.number : numbersOf(type).get(written)) ?? written)
  }
  if (typeName === 'string' || typeName === 'bytes') return utf8(written ?? '').replace(ESCAPE, byteOf)
  if (typeName === 'bool') return written ?? 'false'
  if (/^(?:[su]?int|s?fixed)(?:32|64)$/.test(typeName)) return inDecimal(written ?? '0')
  if (typeName !== 'float' && typeName !== 'double') return written
  return String(Number(inDecimal(written ?? '0').replace(/inf$/, 'Infinity')))
}
