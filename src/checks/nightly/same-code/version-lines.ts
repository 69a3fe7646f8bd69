// Lines that only take on the release's version: whole, in parts, as a date or as a build number.
import { once } from '../../../async.js'
import { escapeRegExp } from '../../../text.js'
import { BUMPS, compare, finalOf, parseLooseVersion, type Version } from '../../../version.js'
import { isOtherNumber, nameParts } from './name-parts.js'
import { numbersOf, rareBumpFinder } from './rare-forms.js'

/** Where a whole version stands. It may be another package's. */
export interface VersionPlace {
  /** Counted from 0. */
  line: number
  /** The line's text before the version. */
  before: string
  /** The column after its last character. */
  end: number
  /** The version that stood there. */
  was: string
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}'
const DATE = [
  String.raw`(?:19|20)\d\d[-/.]\d\d[-/.]\d\d(?:[T ]\d\d:\d\d(?::\d\d)?)?`, // 2027-01-02, with or without a time
  String.raw`20\d\d[01]\d[0-3]\d`, // 20270102
  String.raw`\d\d?[-/.]\d\d?[-/.]20\d\d`, // 2/1/2027
  String.raw`${MONTH} \d\d?, 20\d\d`, // January 2, 2027
  String.raw`(?:\d\d? )?${MONTH} 20\d\d`, // 2 Jan 2027
].join('|')
/** `1.4`, `1.4.0rc1`, `1.4.0.dev3`, `1.4.0-SNAPSHOT`, `1.4.0.Final` */
const DOTTED = String.raw`\d+(?:\.\d+)+(?:[-.]?(?:alpha|beta|rc|cr|preview|pre|dev|snapshot|next|final|release|ga|a|b|m)(?![a-z])(?:[-.]?\d+)?){0,2}`
/** The numbers of `(1, 4, 0)` and of `MAJOR, MINOR, PATCH = 1, 4, 0` */
const TUPLE = String.raw`(?<=[([{=] ?)\d+, ?\d+, ?\d+(?=[)\]},;]|\s*$)`
/** The 4 of `minor: u32 = 4`, and not the 32 */
const NUMBER = String.raw`\b\d+`
const IS_DATE = new RegExp(`^(?:${DATE})$`, 'i')

const DATE_WORDS = ['date', 'reldate', 'releasedate', 'builddate']
/** No name is longer, and a minified line is far longer. */
const NAME_LENGTH = 300

interface Change {
  was: string
  is: string
  /** The line's text before it, and the words since the number before it. */
  before: string
  name: string[]
  end: number
}

const isDate = ({ was, is, before }: Change) =>
  IS_DATE.test(was) && IS_DATE.test(is) && nameParts(before).some((word) => DATE_WORDS.includes(word))

function isPart({ was, is, name }: Change, { order }: Version): boolean {
  const isPatch = name.includes('version') && (name.includes('micro') || name.includes('revision'))
  const part = isPatch ? 'patch' : BUMPS.find((word) => name.includes(word))
  if (!part || isOtherNumber(name)) return false
  return /^\d+$/.test(was) && /^\d+$/.test(is) && Number(is) === order[part]
}

/** `PYTHON_MINOR = 4` is no part of 1.4.0 where `PYTHON_MAJOR = 3` stands beside it. */
const hasOtherParts = (text: string, { order }: Version) =>
  (['major', 'minor'] as const).some((part) => {
    const numbers = numbersOf(part, text)
    return numbers.length > 0 && !numbers.includes(order[part])
  })

/** `versionCode = 42`, `BUILD_NUMBER = 42`, Xcode's `CURRENT_PROJECT_VERSION = 42`, and the 42 of `1.4.0+42` */
const BUILD_NUMBER =
  /(?:(?<![\w-])(?:version_?(?:code|build)|build(?:[_-]?number)?|current_project_version)["']? *[:= ] *["']?|\d\.\d+\.\d+\+)$/i

/** It must rise with each release. */
const isBuildNumber = ({ was, is, before }: Change) =>
  BUILD_NUMBER.test(before) && /^\d+$/.test(is) && Number(is) > Number(was)

/** A pre-release counts as its release, so that the bump from rc1 to rc2 clears no red. */
function isWhole({ was, is, before }: Change, version: Version): boolean {
  const taken = parseLooseVersion(is.replace(/, ?/g, '.'))
  if (!taken || !/[.,]/.test(was) || compare(finalOf(taken), finalOf(version)) !== 0) return false
  // `1.4` may be a float, and `(1, 4, 0)` a shape.
  const mayBeData = /^\d+\.\d+$|,/.test(is)
  return !mayBeData || /["'v]$/.test(before) || /version|release|major\W+\w*minor|\bv(?:er)?\b/i.test(before)
}

/** `package.json`, `Chart.yaml`, `Cargo.lock`: their `version` is that of a package, which may have its own numbering. */
const PACKAGE_FILE = /(?:^|\/)(?:package(?:-lock)?\.json|Chart\.yaml|Cargo\.(?:toml|lock)|pyproject\.toml|uv\.lock)$/

/** Undefined where the lines differ in more than their numbers. */
function changesIn(old: string, line: string, numbers: RegExp): Change[] | undefined {
  // Splitting on a group puts the numbers at the odd places.
  const [was, is] = [old.split(numbers), line.split(numbers)]
  if (was.length !== is.length) return undefined
  const changes: Change[] = []
  let [before, end] = ['', 0]
  for (const [at, piece] of is.entries()) {
    end += piece.length
    if (piece !== was[at]) {
      if (at % 2 === 0) return undefined
      changes.push({ was: was[at] ?? '', is: piece, before, name: nameParts(is[at - 1] ?? ''), end })
    }
    before = (before + piece).slice(-NAME_LENGTH)
  }
  return changes
}

/** Undefined where `after` differs from `before` by more than a bump. `places` hold the whole versions that it takes on. */
export function bumpBetweenLines(
  path: string,
  [before, after]: [string[], string[]],
  version: Version,
): { places: VersionPlace[]; isCertain: boolean } | undefined {
  if (before.length !== after.length) return undefined
  const asTagged = String.raw`${escapeRegExp(version.text)}(?![-.+]?\w)`
  const numbers = new RegExp(String.raw`((?<!\d)(?:${asTagged}|${DATE}|${DOTTED}|${TUPLE}|${NUMBER}))`, 'i')
  const isRareBump = once(() => rareBumpFinder(path, after, version))
  const isUsual = (change: Change) =>
    isWhole(change, version) || isPart(change, version) || isDate(change) || isBuildNumber(change)
  const isOfPackage = (change: Change) => PACKAGE_FILE.test(path) && nameParts(change.before).join() === 'version'
  const places: VersionPlace[] = []
  let isCertain = true
  let hasParts = false
  for (const [line, text] of after.entries()) {
    const old = before[line] ?? ''
    if (text === old) continue
    const changes = changesIn(old, text, numbers)
    if (changes?.every(isUsual)) {
      places.push(...changes.filter((change) => isWhole(change, version)).map((change) => ({ ...change, line })))
      hasParts ||= changes.some((change) => isPart(change, version))
      continue
    }
    isCertain = false
    if (changes?.every(isOfPackage)) places.push(...changes.map((change) => ({ ...change, line })))
    else if (!isRareBump()(old, line)) return undefined
  }
  if (hasParts && hasOtherParts(after.join('\n'), version)) isCertain = false
  return { places, isCertain }
}
