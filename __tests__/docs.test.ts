import { existsSync, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parse } from 'yaml'
import { INPUTS } from '../src/action/inputs.js'
import { outputsOf } from '../src/action/publish.js'
import { CODES } from '../src/checks/index.js'
import { grammar as auditFlags } from '../src/cli/audit.js'
import { grammar as checkFlags } from '../src/cli/check.js'
import { grammar as initFlags } from '../src/cli/init.js'
import { HELP } from '../src/cli/run.js'
import { inMiB, LIMITS } from '../src/limits.js'
import { greenJob, pytest } from './support/nightly.js'
import { scenario } from './support/project.js'
import { ACTION, read, ROOT, runAction } from './support/run.js'

const ERRORS = ['error.config', 'error.github', 'error.internal']
const ALL_CODES = [...Object.keys(CODES), ...ERRORS]

const list = (folder, ending, options = {}) =>
  readdirSync(join(ROOT, folder), options)
    .filter((name) => name.endsWith(ending))
    .map((name) => posix.join(folder, name))
const PAGES = [...list('.', '.md'), ...list('docs', '.md')]
const yamlIn = (page) => [...read(page).matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text)

/** The first two cells of each row in a table of docs/action.md. */
function rowsUnder(heading) {
  const [section] = read('docs/action.md').split(`## ${heading}`)[1].split('\n## ')
  return [...section.matchAll(/^\| `([\w-]+)` \| (.*?) \|/gm)].map(([, name, second]) => ({ name, second }))
}

test('action.yml, the code and the manual have the same inputs and defaults', () => {
  const names = Object.keys(ACTION.inputs)
  expect([...INPUTS]).toEqual(names)
  const shown = rowsUnder('Inputs').map(({ name, second }) => [name, /^`(.*)`$/.exec(second)?.[1]])
  expect(shown).toEqual(names.map((name) => [name, ACTION.inputs[name].default]))
})

test('action.yml, the code and the manual have the same outputs', () => {
  const names = Object.keys(ACTION.outputs)
  expect(Object.keys(outputsOf({ findings: [] }, ''))).toEqual(names)
  expect(rowsUnder('Outputs').map(({ name }) => name)).toEqual(names)
})

test("the action's description fits the Marketplace", () => {
  expect(ACTION.description.length).toBeLessThan(125)
})

test('the page of findings has a section for every code', () => {
  expect(
    read('docs/findings.md')
      .match(/(?<=^### ).*/gm)
      .sort(),
  ).toEqual(ALL_CODES.toSorted())
})

test('the manual names every policy key', () => {
  const keysOf = (node) =>
    typeof node === 'object' && node
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
      : []
  const page = read('docs/policy.md') + read('docs/layouts.md') + read('docs/waivers.md')
  expect(keysOf(JSON.parse(read('policy.schema.json'))).filter((key) => !page.includes(`\`${key}\``))).toEqual([])
})

test.each([
  ['manual', read('docs/cli.md') + read('docs/init.md')],
  ['help', HELP],
])('the %s names every flag', (_, text) => {
  const flags = [checkFlags, initFlags, auditFlags].flatMap(({ values, switches }) => [...values, ...switches])
  expect(flags.filter((flag) => !text.includes(`--${flag}`))).toEqual([])
})

function spellLimit(name, value) {
  if (name.endsWith('Bytes')) return value < 2 ** 20 ? `${value / 1024} KiB` : inMiB(value)
  if (name.endsWith('Seconds')) return `${value} s`
  if (name.endsWith('Ms')) return `${value / 1000} s`
  return String(value)
}

test.each(Object.entries(LIMITS))('the manual states the limit %s', (name, value) => {
  expect(read('docs/limits.md')).toContain(`| ${spellLimit(name, value)} `)
})

/** As GitHub makes them: `### proto.incompatible` is `protoincompatible`. */
const anchorsOf = (page) =>
  read(page)
    .match(/(?<=^#+ ).*/gm)
    .map((title) => title.toLowerCase().replace(/[^\w -]/g, ''))
    .map((title) => title.replaceAll(' ', '-'))

/** `](policy.md#waivers)` or `src="docs/summary.png"` */
const LINK = /(?:\]\(|src=")(?!http)([^)#"]*)(?:#([^)]+))?[)"]/g

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const outsideCode = read(page).replace(/`[^`\n]+`/g, 'code')
  const broken = [...outsideCode.matchAll(LINK)].filter(([, path, anchor]) => {
    const target = path ? posix.join(posix.dirname(page), path) : page
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test.each(yamlIn('docs/policy.md'))("the manual's policy passes a clean release: %j", async (policy) => {
  expect((await runAction(scenario({ policy }))).said).toBe('pass')
})

test.each([
  ['tests/test_upgrade.py', 'pass'],
  ['tests/test_units.py', 'block nightly.skipped'],
  // Only `nightly-tests` tells this one from the upgrade test.
  ['tests/test_migration_names.py', 'block nightly.skipped'],
])("the README's workflow, after a nightly that ran %s: %s", async (file, expected) => {
  const inputs = parse(yamlIn('README.md')[0]).jobs.gate.steps[0].with
  const world = scenario({ jobs: greenJob(pytest('2 passed', `${file} ..   [100%]`)) })
  expect((await runAction({ ...world, inputs })).said).toBe(expected)
})
