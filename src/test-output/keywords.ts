// The words by which an upgrade test speaks to the gate: the classes of its failures, and its label with the versions.
import { unique } from '../collections.js'
import { escapeRegExp } from '../text.js'
import { RED_CLASSES, type Evidence, type Expectations, type RedClass, type Signal } from './evidence.js'
import { isInCode, textBefore } from './quoted-code.js'

/** `launch version: "1.3.0"`, but not `launch version: ${from}` */
const versionAfter = (word: string) => new RegExp(String.raw`${word} version:\s*["']?([^\s,;"'\\{$+*][^\s,;"'\\)\]]*)`)
/** The group is what is kept. */
const LABEL_PARTS: [Signal, RegExp][] = [
  ['cross-version', /(\[CROSS-VERSION\])/],
  ['bootstrap', /(SELF-UPDATE \(BOOTSTRAP\))/],
  ['launch', versionAfter('launch')],
  ['update', versionAfter('update')],
]
/** Each of the above holds one of these. */
const LABEL_FRAGMENTS = ['VERSIO', 'P)', 'versio']

/** `✓ maps InfraFailure: quota`, `XFAIL a.py::b - InfraFailure: x`, `DID NOT RAISE InfraFailure` */
const NO_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓﹣]|ok \d|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b/
/** `tests/a.py::test_maps[InfraFailure: quota]`, which a message follows only after ` - ` */
const PYTEST_PARAMETERS = /^[^\s:]+\.py::[^\s[]+\[/
/** `harness.`, `harness::` or `Harness$`, before the name of a class */
const QUALIFIER = /(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/
/** `: totals are gone`, ` [ERR_LOST]: gone`, .NET's ` : gone` and Gradle's ` at UpgradeTest.java:5` */
const MESSAGE = /^(?: \[[^\]]+\])?:(?!:)|^ : \S|^ at [\w$]+\.\w+:\d+$/
/** Surefire's `UpgradeIT.totals:12 » ` and TAP's `  name: '` */
const ANNOUNCES_CLASS = /» $|^ +name: '$/
/** The start of the line, pytest's `E   `, `Caused by: ` or `FAILED a.py::b - ` */
const ANNOUNCES_ERROR = /(?:^\s*(?:E\s+)?|\w: | - )$/
/** Rust's `("gone")` and ` { key: 7 }`, whose brace a secret may mask */
const FIELDS = /^(?:\(| \{| \*\*\*)/

const namesATest = (line: string) => NO_FAILURE.test(line) || (PYTEST_PARAMETERS.test(line) && !line.includes(' - '))

/** Whether the name of a class, with this text around it, was raised and not just mentioned. */
function wasRaised(before: string, after: string): boolean {
  if (MESSAGE.test(after) || ANNOUNCES_CLASS.test(before)) return true
  if (!ANNOUNCES_ERROR.test(before)) return false
  const hasNoMessage = after.trim() === ''
  return hasNoMessage || (FIELDS.test(after) && before.trim() !== '')
}

/**
 * `Failur` of `StateLossFailure`. Classes mostly end in the same word, so one search finds them all,
 * and V8 finds up to six characters ten times faster than more.
 */
const fragmentOf = (name: string) => name.replace(/^.*(?=[A-Z][a-z]{4})/, '').slice(0, 6)

export class Keywords {
  private readonly fragments: string[]
  private readonly classes: [RedClass, RegExp][]

  constructor({ classes }: Expectations) {
    const namesOf = (kind: RedClass) => classes[kind].map((name) => name.replace(/^.*[.:]/, ''))
    this.fragments = unique([...LABEL_FRAGMENTS, ...RED_CLASSES.flatMap(namesOf).map(fragmentOf)])
    this.classes = RED_CLASSES.filter((kind) => classes[kind].length).map((kind) => [
      kind,
      new RegExp(`\\b(?:${namesOf(kind).map(escapeRegExp).join('|')})\\b`),
    ])
  }

  /** A quick test of whether `read` could take anything from this text. */
  mayBeIn(text: string): boolean {
    return this.fragments.some((fragment) => text.includes(fragment))
  }

  /** Returns the class that the line raised, if it did. */
  read(line: string, evidence: Evidence, previousLine = ''): RedClass | undefined {
    const findPrinted = (pattern: RegExp) => {
      const found = pattern.exec(line)
      return found && !isInCode(line, found.index, previousLine) ? found : undefined
    }

    for (const [signal, pattern] of LABEL_PARTS) {
      const text = findPrinted(pattern)?.[1]
      // A version may end a sentence.
      if (text) evidence.add(signal, text.replace(/\.$/, ''))
    }
    if (namesATest(line)) return undefined

    let raised: RedClass | undefined
    for (const [kind, pattern] of this.classes) {
      const found = findPrinted(pattern)
      if (!found) continue
      const after = line.slice(found.index + found[0].length)
      if (!wasRaised(textBefore(line, found.index).replace(QUALIFIER, ''), after)) continue
      evidence.add(kind, /\w/.test(after) ? found[0] + after : undefined)
      raised ??= kind
    }
    return raised
  }
}
