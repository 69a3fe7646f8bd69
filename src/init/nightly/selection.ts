// Which test files a runner's command line takes in.
import { posix } from 'node:path'
import { compileGlob, isGlob } from '../../glob.js'
import type { Project } from '../discovery.js'
import { isInside, stemOf } from '../paths.js'
import { ADVICE, type Advice } from './advice.js'
import type { Command } from './commands.js'
import { pytestOptions } from './pytest-options.js'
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
  advice: Advice
  /** The options that it takes from files. */
  settings?: typeof pytestOptions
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
    // A later `-m` replaces an earlier one.
    valuesOf(words, /^-m$/)
      .slice(-1)
      .every((expression) => holds(expression, isMarked)) &&
    valuesOf(words, /^-k$/).every((expression) => holds(expression, (name) => mentions(name, test))) &&
    !valuesOf(words, /^--(?:ignore|ignore-glob|deselect)$/).some((ignored) =>
      test.path.includes(posix.join(ignored, '.')),
    )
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

/** `cargo test indexing -- --ignored` runs only the ignored tests whose names hold `indexing`. */
function cargoFiltersIn(words: string[], test: UpgradeTest): boolean {
  const isValue = (at: number) =>
    /^-(?!-$|-release|-lib|-workspace|-all|-locked|-verbose|-nocapture|-ignored)/.test(words[at - 1] ?? '')
  const filters = words.filter((word, at) => /^[\w:]+$/.test(word) && !isValue(at))
  if (words.includes('--ignored') && !test.text.includes('#[ignore')) return false
  return !filters.length || filters.some((filter) => mentions(filter, test))
}

function cargoSelects(words: string[], test: UpgradeTest): boolean {
  const { path, text } = test
  if (!cargoFiltersIn(words, test)) return false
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

const GO = { files: /_test\.go$/, options: /^--?(?:coverpkg|run|tags)$/, selects: goSelects }

const RUNNERS: Runner[] = [
  {
    command: /(?:^|[ /])py\.?test(?= |$)/,
    files: /\.py$/,
    options: /^(?:-[cmknpo]|--(?:cov|ignore|deselect|rootdir)[^=\s]*)$/,
    selects: pytestSelects,
    advice: ADVICE.pytest,
    settings: pytestOptions,
  },
  {
    command: /-m unittest(?: discover)?|manage\.py test\b/,
    files: /\.py$/,
    advice: ADVICE.unittest,
  },
  { ...GO, command: /(?:^|[ /])gotestsum(?= |$)/, advice: ADVICE.gotestsum },
  { ...GO, command: /(?:^|[ /])go test(?= |$)/, advice: ADVICE.go },
  {
    command: /\bcargo (?:\+\S+ )?(?:test|nextest run)(?= |$)/,
    files: /\.rs$/,
    options: /^-/,
    selects: cargoSelects,
    advice: ADVICE.quietable,
  },
  {
    command: /(?:^|[ /])(?:jest|vitest)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-[cr]|--(?:config|require|import|exclude))$/,
    advice: ADVICE.javascript,
  },
  {
    command: /\bplaywright test(?= |$)/,
    files: /(?:e2e|playwright).*\.[cm]?[jt]s$/,
    options: /^(?:-c|--config)$/,
    advice: ADVICE.playwright,
  },
  {
    command: /(?:^|[ /])(?:mocha|(?:node|tsx) (?:\S+ )*--test)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-r|--(?:config|require|import|exclude))$/,
    showsTitles: true,
    advice: ADVICE.javascript,
  },
  {
    command: /(?:^|[ /])mvnw?(?=.* (?:test|verify|install|package)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    options: /^-[sf]$/,
    advice: ADVICE.quietable,
    selects: jvmSelects,
  },
  {
    command: /(?:^|[ /])gradlew?(?=.*[ :](?:\w*[tT]est|\w*[cC]heck|build)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    selects: jvmSelects,
    advice: ADVICE.gradle,
  },
  {
    command: /\bdotnet test(?= |$)/,
    files: /\.cs$/,
    options: /^-/,
    selects: (words, test) =>
      valuesOf(words, /^--filter$/).every((filter) => filter.includes('!') || mentions(filter, test)),
    advice: ADVICE.dotnet,
  },
  {
    command: /(?:^|[ /])rspec(?= |$)/,
    files: /\.rb$/,
    showsTitles: true,
    advice: ADVICE.rspec,
  },
]

export async function testRunsOf({ words, folder }: Command, read: Project['read']): Promise<TestRun[]> {
  const line = words.join(' ')
  for (const runner of RUNNERS) {
    const found = runner.command.exec(line)
    if (!found) continue
    const given = words.slice(line.slice(0, found.index + found[0].length).split(' ').length)
    return [{ runner, folder, words: [...((await runner.settings?.(folder, read)) ?? []), ...given] }]
  }
  return []
}

/** `example.org/shop/server/` before a package's folder */
const GO_MODULE = /^\w+\.\w+\/[^/]+\/[^/]+\//

/** The files and folders among its arguments. With none, a runner takes all below its folder. */
function placesOf({ words, folder, runner }: TestRun, exists: (path: string) => boolean): string[] {
  const given = words.filter((word, at) => !word.startsWith('-') && !runner.options?.test(words[at - 1] ?? ''))
  // `./store/...` in Go, `test_db.py::test_open` in pytest, `Shop.Tests/Shop.Tests.csproj` in .NET
  const paths = given.map((word) =>
    posix.join(folder, word.replace(GO_MODULE, '').replace(/\/?\.\.\.$|::.*|[^/]*\.(?:csproj|sln)$/, ''), '.'),
  )
  const places = paths.filter((path) => exists(path) || (isGlob(path) && /^[^$]*\/[^$]*$/.test(path)))
  return places.length ? places : [folder]
}

export function takesIn(run: TestRun, test: UpgradeTest, exists: (path: string) => boolean): boolean {
  const { runner, words } = run
  const holdsIt = (place: string) =>
    place === test.path || isInside(test.path, place) || (isGlob(place) && compileGlob(place).regex.test(test.path))
  return runner.files.test(test.path) && placesOf(run, exists).some(holdsIt) && (runner.selects?.(words, test) ?? true)
}
