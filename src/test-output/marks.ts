// Failure classes and the nightly's banner, where they were raised or printed and not where source code is quoted.
import { unique } from '../collections.js'
import { escapeRegExp } from '../text.js'
import { RED_CLASSES, type Evidence, type Expectations, type RedClass } from './evidence.js'

/** Pieces of the labels and the version lines. */
const BANNER = ['P)', 'VERSION', 'version']
/** V8 finds up to six characters with memchr, ten times faster in a log than anything longer. */
const CUE_LENGTH = 6
const VERSIONS = (['launch', 'update'] as const).map(
  (side) => [side, new RegExp(String.raw`${side} version:\s*["']?([^\s,;"'\\{$+*][^\s,;"'\\)\]]*)`)] as const,
)
const CONTEXT = 300
/** `+ grep -F "[CROSS-VERSION]" out`, from `set -x` */
const SHELL_TRACE = /^\+{1,3} /
/** `  > 12 | throw error`, and a bare `   |` */
const GUTTER = /^(\s*)(>\s*)?(\d*)\s*[|│]/
/** `log("`, `// ` or `* `, between a gutter and a mark */
const LOOKS_LIKE_CODE = /["'`]|\w!?\(|\/\/|[#*=] |\b(?:new|raise|throw)\b/
/** `raise ` or `echo "`, and the start of a string in `print("` or `label = "` */
const CODE_BEFORE =
  /(?:^[\s>]*|[;{:)|&]\s*)(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$|(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/
/** `PASSED tests/a.py::test_maps[InfraFailure: quota]` */
const NOT_A_FAILURE = /^\s*(?:XFAIL|XPASS|SKIPPED|PASSED|[✓✔√○↓﹣]|ok \d|--- (?:PASS|SKIP)|=== RUN)|\bDID NOT RAISE\b/
/** `tests/a.py::test_maps[`, which a message follows only after ` - ` */
const PARAMETERS = /^[^\s:]+\.py::[^\s[]+\[/
/** `: totals are gone`, ` [ERR_LOST]: gone`, .NET's ` : gone` and Gradle's ` at UpgradeTest.java:5` */
const MESSAGE = /^(?: \[[^\]]+\])?:(?!:)|^ : \S|^ at [\w$]+\.\w+:\d+$/
/** After the name of a class that is not followed by its message. */
const RAISED_BEFORE = /(?:^\s*(?:E\s+)?|\w: | - )$/

/** `name: 'StateLossFailure'`, in TAP */
const TAP_NAME = /^ +name: '$/

/** Other programs number their lines too, so a gutter alone does not make a code frame. */
function isCodeFrame(line: string, at: number, previous: string): boolean {
  const [gutter, indent, pointer, number] = GUTTER.exec(line.slice(0, CONTEXT)) ?? []
  if (!gutter || !number) return false
  if (pointer ?? LOOKS_LIKE_CODE.test(line.slice(gutter.length, Math.min(at, CONTEXT)))) return true
  return Boolean(indent) && GUTTER.test(previous.slice(0, CONTEXT))
}

const isInTestName = (line: string) =>
  NOT_A_FAILURE.test(line) || (PARAMETERS.test(line.slice(0, CONTEXT)) && !line.includes(' - '))

export class Marks {
  private readonly cues: string[]
  private readonly classes: [RedClass, RegExp][]

  constructor({ classes }: Expectations) {
    const names = (kind: RedClass) => classes[kind].map((name) => name.replace(/^.*[.:]/, ''))
    // The last words of the classes, which are mostly one and the same.
    const endings = RED_CLASSES.flatMap(names).map((name) => name.replace(/^.*(?=[A-Z][a-z]{4})/, ''))
    this.cues = unique([...BANNER, ...endings].map((cue) => cue.slice(0, CUE_LENGTH)))
    this.classes = RED_CLASSES.filter((kind) => classes[kind].length).map((kind) => [
      kind,
      new RegExp(`\\b(?:${names(kind).map(escapeRegExp).join('|')})\\b`),
    ])
  }

  /** Whether `read` could take anything from this text. */
  mayBeIn(text: string): boolean {
    return this.cues.some((cue) => text.includes(cue))
  }

  /** Returns the class that the line raised, if it did. */
  read(line: string, evidence: Evidence, previous = ''): RedClass | undefined {
    if (SHELL_TRACE.test(line)) return undefined
    const before = (at: number) => line.slice(Math.max(0, at - CONTEXT), at)
    const printed = (regex: RegExp) => {
      const found = regex.exec(line)
      if (!found || CODE_BEFORE.test(before(found.index)) || isCodeFrame(line, found.index, previous)) return undefined
      return found
    }

    const label = printed(/SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]/)
    if (label) evidence.add(label[0].startsWith('[') ? 'cross-version' : 'bootstrap', label[0])
    for (const [side, regex] of VERSIONS) {
      const version = printed(regex)
      if (version) evidence.add(side, version[1]?.replace(/\.$/, ''))
    }

    let raised: RedClass | undefined
    for (const [kind, regex] of isInTestName(line) ? [] : this.classes) {
      const found = printed(regex)
      if (!found) continue
      const lead = before(found.index).replace(/(?<![\w$.])(?:[\w$]+(?:\.|::|\$))+$/, '')
      const rest = line.slice(found.index + found[0].length)
      const withMessage = MESSAGE.test(rest) || lead.endsWith('» ')
      // Rust prints a struct or a tuple, and an exception without a message prints its bare name.
      const bare =
        RAISED_BEFORE.test(lead) && (/^\s*$/.test(rest) || (/^(?:\(| \{| \*\*\*)/.test(rest) && /\S/.test(lead)))
      if (!withMessage && !bare && !TAP_NAME.test(lead)) continue
      evidence.add(kind, /\w/.test(rest) ? found[0] + rest : undefined)
      raised ??= kind
    }
    return raised
  }
}

/** In a pytest traceback, indented lines and the one marked `>` are source code. */
export const isQuotedSource = (line: string): boolean => /^[\s>]/.test(line)
