// Plants small faults with Stryker, and lists those that no test notices.
// Usage: npm run mutate -- [AREA...] [--file PATH[:FROM-TO]]... [--tests GLOB]... [--again] [--skip-static]
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { networkInterfaces, tmpdir } from 'node:os'
import { join, relative, resolve, sep } from 'node:path'
import { parseArgs } from 'node:util'
import { Stryker } from '@stryker-mutator/core'
import picomatch from 'picomatch'
import buildFreshBundle from '../__tests__/support/fresh-bundle.js'
import { AREAS } from './mutate/areas.js'

if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
  throw new Error('Run `npm run mutate`, which cuts off the network.')

const CACHE = 'node_modules/.cache/mutate'

/** An endless loop is known by its count of rounds. Any other timeout may be a busy machine's, so it is no kill. */
const isNoticed = ({ status, statusReason = '' }) =>
  status === 'Killed' || (status === 'Timeout' && statusReason.startsWith('Hit limit'))
const isMissed = (mutant) => ['Survived', 'NoCoverage', 'Timeout'].includes(mutant.status) && !isNoticed(mutant)

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    // In place of the area's sources, and of its tests.
    file: { type: 'string', multiple: true },
    tests: { type: 'string', multiple: true },
    // Takes the last run's word for what it killed in unchanged code.
    again: { type: 'boolean' },
    // A mutant in a module's constants needs a new process and every test.
    'skip-static': { type: 'boolean', default: false },
    workers: { type: 'string', default: '2' },
  },
})

function filesMatching(folder, globs) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll(sep, '/')}`)
  return paths.filter((path) => picomatch.isMatch(path, globs)).sort()
}

/** Stryker cannot see that a test has changed here, so whatever was missed is tried again. */
function keepOnlyNoticed(reportFile) {
  const report = JSON.parse(readFileSync(reportFile, 'utf8'))
  for (const file of Object.values(report.files)) {
    file.mutants = file.mutants.filter(isNoticed)
  }
  writeFileSync(reportFile, JSON.stringify(report))
}

function runStryker(name, sources, tests) {
  const incrementalFile = join(CACHE, `${name}.json`)
  if (flags.again && existsSync(incrementalFile)) keepOnlyNoticed(incrementalFile)
  else rmSync(incrementalFile, { force: true })
  // A module that first loads during a test would keep that test's mutant, and seem to kill all later ones.
  const modules = filesMatching('src', ['**/*.ts']).filter((path) => !path.endsWith('/main.ts'))
  process.env.MUTATE_LOAD = JSON.stringify([...modules, ...tests])
  process.env.MUTATE_MODULES = resolve('node_modules')
  return new Stryker({
    mutate: sources,
    plugins: ['@stryker-mutator/mocha-runner', resolve('scripts/mutate/wording.js')],
    ignorers: ['wording'],
    testRunner: 'mocha',
    mochaOptions: { spec: ['scripts/mutate/jest-on-mocha.js'] },
    buildCommand: 'node scripts/mutate/prepare.js',
    coverageAnalysis: 'perTest',
    ignoreStatic: flags['skip-static'],
    dryRunTimeoutMinutes: 20,
    concurrency: Number(flags.workers),
    incremental: true,
    incrementalFile,
    tempDirName: join(tmpdir(), `release-gate-mutants-${process.pid}`),
    cleanTempDir: 'always',
    symlinkNodeModules: false,
    disableTypeChecks: false,
    reporters: process.stdout.isTTY ? ['progress'] : [],
    logLevel: 'error',
  }).runMutationTest()
}

const oneLine = (code) => code.replace(/\s+/g, ' ').slice(0, 70)

function describeMissed({ fileName, location: { start, end }, replacement, status }) {
  const line = readFileSync(fileName, 'utf8').split('\n')[start.line - 1]
  const original = line.slice(start.column - 1, end.line === start.line ? end.column - 1 : undefined)
  const note = { NoCoverage: '  (never run)', Timeout: '  (timed out)' }[status] ?? ''
  return `${relative('.', fileName)}:${start.line}  ${oneLine(original)}  ->  ${oneLine(replacement)}${note}`
}

function score(noticed, missed) {
  const all = noticed + missed
  return `${(all ? (100 * noticed) / all : 100).toFixed(1)}% killed (${noticed} of ${all})`
}

async function mutateArea(name) {
  const sources = flags.file ?? filesMatching('src', AREAS[name].sources)
  const tests = filesMatching('__tests__', flags.tests ?? AREAS[name].tests)
  if (!sources.length) return { noticed: 0, missed: 0 }
  if (!tests.length) throw new Error(`${name} has no tests. Add ${AREAS[name].tests[0]}, or pass --tests.`)
  const started = Date.now()
  const mutants = await runStryker(name, sources, tests)
  const noticed = mutants.filter(isNoticed)
  const missed = mutants.filter(isMissed)
  const lines = missed.map(describeMissed).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  const seconds = Math.round((Date.now() - started) / 1000)
  console.log([...lines, `${name}: ${score(noticed.length, missed.length)} in ${seconds} s\n`].join('\n'))
  return { noticed: noticed.length, missed: missed.length }
}

process.chdir(join(import.meta.dirname, '..'))
const names = positionals.length ? positionals : Object.keys(AREAS)
if (names.some((name) => !AREAS[name]) || ((flags.file ?? flags.tests) && names.length > 1)) {
  console.error(`The areas are ${Object.keys(AREAS).join(', ')}. With --file or --tests, name one.`)
  process.exit(2)
}
mkdirSync(CACHE, { recursive: true })
buildFreshBundle()
const total = { noticed: 0, missed: 0 }
for (const name of names) {
  const { noticed, missed } = await mutateArea(name).catch((thrown) => {
    console.error(`${name}: ${thrown.message}`)
    process.exit(1)
  })
  total.noticed += noticed
  total.missed += missed
}
if (names.length > 1) console.log(`In all: ${score(total.noticed, total.missed)}`)
