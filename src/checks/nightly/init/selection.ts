// Which test files a runner's command line takes in.
import { posix } from 'node:path'
import { compileGlob, isGlob } from '../../../glob.js'
import { isInside, stemOf } from '../../discovery/paths.js'
import type { Command } from './commands.js'
import { goTestsIn, type UpgradeTest } from './upgrade-tests.js'

/** A runner's command: the words after its name. */
export interface TestRun extends Command {
  runner: Runner
}

interface Runner {
  /** Matches the command up to the runner's arguments. */
  command: RegExp
  files: RegExp
  /** Options whose value is no path to test. */
  options?: RegExp
  /** Beside the paths. */
  selects?: (words: string[], test: UpgradeTest) => boolean
  /** Without one of `flags` its log names no test, and `advice` says what to do. */
  names?: { flags: RegExp; advice: string }
  /** Its log has the titles of tests, and not their files. */
  showsTitles?: true
}

/** `-m slow`, `-m=slow` */
function valuesOf(words: string[], option: RegExp): string[] {
  return words.flatMap((word, at) => {
    const [name = '', ...inline] = word.split('=')
    if (!option.test(name)) return []
    return inline.length ? inline.join('=') : (words[at + 1] ?? [])
  })
}

/** pytest's `slow and not network`, as far as it has no brackets. */
function holds(expression: string, has: (name: string) => boolean): boolean {
  const isTrue = (term: string) => (term.startsWith('not ') ? !has(term.slice(4).trim()) : has(term))
  return expression
    .replace(/[()]/g, '')
    .split(' or ')
    .some((option) => option.split(' and ').every((term) => isTrue(term.trim())))
}

/** A filter by name takes the file in if one of its words stands in the file or its path. */
const mentions = (filter: string, { path, text }: UpgradeTest) =>
  filter.includes('$') || (filter.match(/\w{3,}/g) ?? ['']).some((word) => `${path}\n${text}`.includes(word))

function pytestSelects(words: string[], test: UpgradeTest): boolean {
  const isMarked = (name: string) => new RegExp(`\\bmark\\.${name.replace(/\W/g, '')}\\b`).test(test.text)
  return (
    valuesOf(words, /^-m$/).every((expression) => holds(expression, isMarked)) &&
    valuesOf(words, /^-k$/).every((expression) => holds(expression, (name) => mentions(name, test))) &&
    !valuesOf(words, /^--(?:ignore|deselect)$/).some((ignored) => test.path.includes(posix.join(ignored, '.')))
  )
}

function goSelects(words: string[], test: UpgradeTest): boolean {
  const needed = /^\/\/go:build (\w+)$/m.exec(test.text)?.[1]
  const hasTag =
    !needed ||
    [
      'linux',
      'unix',
      'cgo',
      ...valuesOf(words, /^--?tags$/)
        .join()
        .split(/\W/),
    ].includes(needed)
  const isTooLong = words.includes('-short') && test.text.includes('testing.Short()')
  const functions = goTestsIn(test.text)
  // `-run '^TestOpen$|Upgrade'`
  const picks = (filter: string) =>
    (filter.match(/\w+/g) ?? []).some((part) => functions.some((name) => name.includes(part)))
  return hasTag && !isTooLong && valuesOf(words, /^--?run$/).every(picks)
}

function cargoSelects(words: string[], { path, text }: UpgradeTest): boolean {
  const targets = valuesOf(words, /^--test$/)
  if (targets.length) return targets.some((target) => target === '*' || path.includes(`tests/${target}`))
  const crates = valuesOf(words, /^(?:-p|--package)$/)
  const isInRootCrate = /^(?:tests|src)\//.test(path)
  const isNamed = (crate: string) =>
    path.split('/').includes(crate) || (isInRootCrate && text.includes(crate.replaceAll('-', '_')))
  const skipsIt = words.some(
    (word) => /^--(?:doc|no-run|bins|benches)$/.test(word) || (word === '--lib' && !path.includes('src/')),
  )
  return !skipsIt && (!crates.length || crates.some(isNamed))
}

function jvmSelects(words: string[], test: UpgradeTest): boolean {
  if (words.some((word) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(word))) return false
  if (
    valuesOf(words, /^-x$/).includes('test') ||
    test.path.includes('/androidTest/') !== words.some((word) => /connected/.test(word))
  )
    return false
  return valuesOf(words, /^(?:--tests|-D(?:it\.)?test)$/).every((filter) =>
    filter.split(/[^\w]+/).some((part) => part && stemOf(test.path).includes(part)),
  )
}

const RUNNERS: Runner[] = [
  {
    command: /(?:^|[ /])py\.?test(?= |$)/,
    files: /\.py$/,
    options: /^(?:-[cmknpo]|--(?:cov|ignore|deselect|rootdir)\S*)$/,
    selects: pytestSelects,
  },
  {
    command: /-m unittest(?: discover)?|manage\.py test\b/,
    files: /\.py$/,
    names: { flags: /^(?:-v|--verbos)/, advice: 'Add `-v`' },
  },
  {
    command: /(?:^|[ /])(?:go test|gotestsum)(?= |$)/,
    files: /_test\.go$/,
    options: /^--?(?:coverpkg|run|tags)$/,
    selects: goSelects,
    names: { flags: /^-(?:v|json)\b/, advice: 'Add `-v -count=1`' },
  },
  { command: /\bcargo (?:\+\S+ )?(?:test|nextest run)(?= |$)/, files: /\.rs$/, options: /^-/, selects: cargoSelects },
  {
    command: /(?:^|[ /])(?:jest|vitest)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-[cr]|--(?:config|require|import|exclude))$/,
  },
  { command: /\bplaywright test(?= |$)/, files: /(?:e2e|playwright).*\.[cm]?[jt]s$/, options: /^(?:-c|--config)$/ },
  {
    command: /(?:^|[ /])(?:mocha|(?:node|tsx) (?:\S+ )*--test)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-r|--(?:config|require|import|exclude))$/,
    showsTitles: true,
  },
  {
    command: /(?:^|[ /])mvnw?(?=.* (?:test|verify|install|package)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    options: /^-[sf]$/,
    selects: jvmSelects,
  },
  {
    command: /(?:^|[ /])gradlew?(?=.*[ :](?:\w*[tT]est|\w*[cC]heck|build)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    selects: jvmSelects,
    names: { flags: /^$/, advice: "Upload Gradle's JUnit XML, and name the artifact with `junit`" },
  },
  {
    command: /\bdotnet test(?= |$)/,
    files: /\.cs$/,
    options: /^-/,
    selects: (words, test) =>
      valuesOf(words, /^--filter$/).every((filter) => filter.includes('!') || mentions(filter, test)),
    names: { flags: /verbosity=(?:normal|detailed)/, advice: 'Add `--logger "console;verbosity=normal"`' },
  },
  {
    command: /(?:^|[ /])rspec(?= |$)/,
    files: /\.rb$/,
    showsTitles: true,
    names: { flags: /^(?:-fd|d|doc|documentation)$/, advice: 'Add `--format documentation`' },
  },
]

export function testRunOf({ words, folder }: Command): TestRun | undefined {
  const line = words.join(' ')
  for (const runner of RUNNERS) {
    const found = runner.command.exec(line)
    const end = found ? found.index + found[0].length : undefined
    if (end !== undefined) return { runner, folder, words: words.slice(line.slice(0, end).split(' ').length) }
  }
  return undefined
}

/** The files and folders among its arguments. With none, a runner takes all below its folder. */
function placesOf({ words, folder, runner }: TestRun, exists: (path: string) => boolean): string[] {
  const given = words.filter((word, at) => !word.startsWith('-') && !runner.options?.test(words[at - 1] ?? ''))
  // `./store/...` in Go, `test_db.py::test_open` in pytest, `Shop.Tests/Shop.Tests.csproj` in .NET
  const paths = given.map((word) => posix.join(folder, word.replace(/\/?\.\.\.$|::.*|[^/]*\.(?:csproj|sln)$/, ''), '.'))
  const places = paths.filter((path) => exists(path) || (isGlob(path) && /^[^$]*\/[^$]*$/.test(path)))
  return places.length ? places : [folder]
}

export function takesIn(run: TestRun, test: UpgradeTest, exists: (path: string) => boolean): boolean {
  const { runner, words } = run
  const holdsIt = (place: string) =>
    place === test.path || isInside(test.path, place) || (isGlob(place) && compileGlob(place).regex.test(test.path))
  return runner.files.test(test.path) && placesOf(run, exists).some(holdsIt) && (runner.selects?.(words, test) ?? true)
}

/** What to do so that the log names the tests, if it would not. */
export function adviceFor({ runner: { names, selects }, words }: TestRun): string | undefined {
  const isQuietPytest = selects === pytestSelects && words.some((word) => /^-qq?$/.test(word))
  if (isQuietPytest && !words.some(showsPassedOutput)) return 'Add `-rA`'
  return names && !words.some((word) => names.flags.test(word)) ? names.advice : undefined
}

/** pytest's `-rA` and `-rP` */
export const showsPassedOutput = (word: string): boolean => /^-r\w*[AP]/.test(word)
