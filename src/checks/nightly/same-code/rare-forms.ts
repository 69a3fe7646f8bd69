// Lines that may only take on the release's version, in a form that does not prove it.
import { posix } from 'node:path'
import type { Version } from '../../../version.js'
import { BUILD_FILE, isOtherNumber, nameParts } from './name-parts.js'

/** `"beta.rc3"`, `0x00070206`, `14.0devel`, `true` */
const VALUE = /("[^"]*"|'[^']*'|(?<![a-z])\d[\w.+-]*|\b(?:true|false|null|none|nil)\b)/i
/** The `1.2` of another package's version */
const DOTTED = /\d\.\d/
const VERSION_WORDS = ['version', 'ver', 'release', 'prerelease']
/** A version of three numbers may stand on three lines. */
const LINES_AROUND = 2
/** A longer line is data or minified code, where any numbers may stand in a row. */
const LONGEST_LINE = 300

/** Whether one number holds the release's three: 7.2.16 is `0x00070210`, `70216` or `7_002_016L`. */
function isPacked(value: string, { order: { major, minor, patch } }: Version): boolean {
  const digits = value.replace(/^["']?(?:0x)?|_|[ul]*["']?$/gi, '')
  // Some add a few digits for the build or the pre-release.
  const packing = (base: number) => `^0*${[major, minor, patch].map((part) => part.toString(base)).join('0*')}\\w{0,4}$`
  return [10, 16].some((base) => new RegExp(packing(base), 'i').test(digits))
}

/** Whether the release's three numbers stand in a row: `1.4.0-0`, `1_4_0`, `1, 4, 0, 0`. */
const hasInRow = (text: string, { order: { major, minor, patch } }: Version, between: string) =>
  new RegExp(String.raw`(?<![\d.])0*${[major, minor, patch].join(`${between}0*`)}(?!\d)`).test(text)

/** The numbers that a text gives a part, as `VERSION_MINOR: u32 = 4` does. */
export const numbersOf = (part: 'major' | 'minor', text: string): number[] =>
  Array.from(text.matchAll(new RegExp(String.raw`${part}.{0,30}?\b(\d+)`, 'gi')), ([, number]) => Number(number))

/** Gives a test of whether the line at a place may have changed for the release alone. `lines` are the newer file's. */
export function rareBumpFinder(path: string, lines: string[], version: Version): (old: string, at: number) => boolean {
  const text = lines.join('\n')
  // A build file has the versions of its tools beside the project's own.
  const statesVersion =
    !BUILD_FILE.test(posix.basename(path)) &&
    (hasInRow(text, version, '\\.') || numbersOf('minor', text).includes(version.order.minor))
  const isVersionFile = statesVersion && nameParts(posix.parse(path).name).join() === 'version'

  return (old, at) => {
    const line = lines[at] ?? ''
    if (Math.max(old.length, line.length) > LONGEST_LINE) return false
    // Splitting on a group puts the values at the odd places.
    const [was, is] = [old.split(VALUE), line.split(VALUE)]
    if (was.length !== is.length || is.some((piece, place) => place % 2 === 0 && piece !== was[place])) return false
    const around = lines.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND + 1).join('')
    return is.every((value, place) => {
      if (value === was[place] || hasInRow(value, version, '[._-]')) return true
      if (DOTTED.test(value)) return false
      const name = nameParts(is.slice(Math.max(0, place - 3), place).join(''))
      if (isOtherNumber(name)) return false
      const saysVersion = name.some((word) => VERSION_WORDS.includes(word))
      if (isPacked(value, version) && (saysVersion || /^0x/i.test(value))) return true
      return isVersionFile || (saysVersion && statesVersion) || hasInRow(around, version, ',\\s*')
    })
  }
}
