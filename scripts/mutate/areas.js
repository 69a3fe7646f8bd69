// What is mutated, and which tests must notice. An area runs only its own tests, which keeps a mutant cheap.
import { readdirSync } from 'node:fs'

const testsNamed = (...names) => names.flatMap((name) => [`__tests__/${name}.test.ts`, `__tests__/${name}/*.test.ts`])

const checks = readdirSync(new URL('../../src/checks', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [
    name,
    {
      sources: ['**/rules.ts', '**/rules/**/*.ts', 'policy.ts'].map((glob) => `src/checks/${name}/${glob}`),
      tests: testsNamed(name),
    },
  ])

const JS_RUNNERS = '{bun,deno,jest,mocha,node-test,nx,playwright,turbo,vitest}'
const outputTests = (names) => [`__tests__/test-output/${names}.test.ts`]

export const AREAS = {
  ...Object.fromEntries(checks),
  upgrade: {
    sources: ['src/checks/upgrade/{rules,policy}.ts', 'src/upgrade/{compare,reading,output,state}.ts'],
    tests: ['__tests__/upgrade/{policy,compare,output,state}.test.ts'],
  },
  formats: { sources: ['src/checks/formats/{gather,oldest,policy,rules}.ts'], tests: testsNamed('formats', 'golden') },
  migrations: {
    sources: [
      'src/checks/migrations/{folders,rules}/*.ts',
      'src/checks/migrations/{policy,gather/index,gather/step-files}.ts',
    ],
    tests: ['__tests__/migrations.test.ts', '__tests__/migrations/{folders,tools,liquibase}.test.ts'],
  },
  'migration-tools': {
    sources: ['src/checks/migrations/tools/**/*.ts'],
    tests: ['__tests__/migrations/*.test.ts'],
  },
  'migration-edits': {
    sources: ['src/checks/migrations/edits/*.ts'],
    tests: ['__tests__/migrations/{code,guards,steps,text,tools}.test.ts'],
  },
  notes: { sources: ['src/checks/notes/{rules,policy,gather,files,file-names}.ts'], tests: testsNamed('notes') },
  protos: {
    sources: ['src/checks/protos/{rules/*,policy,gather,unchanged,reader/reach,reader/pairs}.ts'],
    tests: testsNamed('protos'),
  },
  surfaces: {
    sources: ['src/checks/surfaces/{rules/*,policy,weakening,compare,gather,names,reader,symbols/reader}.ts'],
    tests: testsNamed('surfaces'),
  },
  nightly: {
    sources: ['src/checks/nightly/{rules/legs/*,leg,lasting-reds}.ts'],
    tests: ['__tests__/nightly/proof.test.ts'],
  },
  'nightly-gathering': { sources: ['src/checks/nightly/{gather/*,remedy}.ts'], tests: testsNamed('nightly') },
  runs: {
    sources: ['src/checks/nightly/{rules/*,policy,list-changes,jobs,branch-names}.ts'],
    tests: testsNamed('nightly'),
  },
  'same-code': { sources: ['src/checks/nightly/same-code/*.ts'], tests: ['__tests__/nightly/same-code.test.ts'] },
  source: {
    sources: ['src/source/*.ts', 'src/source/{constants,languages,lexer,structured}/*.ts'],
    tests: testsNamed('lexer', 'source', 'source-patterns', 'constant', 'constant-texts'),
  },
  database: {
    sources: ['src/upgrade/database/*.ts', 'src/upgrade/database/{rows,rules,scripts,sqlite}/*.ts'],
    tests: ['__tests__/database/{rules,sqlite,scripts}.test.ts'],
  },
  declarations: {
    sources: ['src/source/declarations/**/*.ts', 'src/checks/surfaces/symbols/!(reader).ts'],
    tests: testsNamed('declarations'),
  },
  logs: { sources: ['src/test-output/!(junit*|steps|checkouts).ts'], tests: outputTests('!(junit)') },
  steps: { sources: ['src/test-output/{steps,checkouts}.ts'], tests: outputTests('steps') },
  junit: { sources: ['src/test-output/junit*.ts'], tests: outputTests('junit') },
  'go-runners': { sources: ['src/test-output/runners/go/*.ts'], tests: outputTests('{go,starts}') },
  'js-runners': { sources: [`src/test-output/runners/${JS_RUNNERS}.ts`], tests: outputTests('{javascript,starts}') },
  runners: { sources: [`src/test-output/runners/!(${JS_RUNNERS}).ts`], tests: outputTests('{runners,starts}') },
  version: {
    sources: ['src/checks/version/{rules,policy}.ts'],
    tests: testsNamed('version', 'policy', 'release', 'waivers', 'tagging'),
  },
  judge: {
    sources: ['src/checks/{judge,waivers,waivers-in-force,keys}.ts'],
    tests: testsNamed('waivers', 'pull-request', 'policy', 'release', 'version'),
  },
  cli: {
    sources: [
      'src/cli/{arguments,audit,audit/*,check,remote,request,run,terminal,waive}.ts',
      'src/policy/add-waivers.ts',
    ],
    tests: testsNamed('cli'),
  },
  release: {
    sources: ['src/release/**/*.ts'],
    tests: testsNamed('release', 'tagging', 'pull-request', 'migrations-pre-releases'),
  },
  action: { sources: ['src/action/{statuses,blocked-tag,run,start,verdict}.ts'], tests: testsNamed('tagging') },
  github: {
    sources: ['src/github/{dispatch,records,refs,releases}.ts'],
    tests: ['__tests__/github/endpoints.test.ts'],
  },
}
