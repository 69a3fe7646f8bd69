import { existsSync, readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parse } from 'yaml'
import { INPUTS } from '../src/action/inputs.js'
import { outputsOf } from '../src/action/publish.js'
import { grammar } from '../src/cli/check.js'
import { HELP } from '../src/cli/run.js'
import { inMiB, LIMITS } from '../src/limits.js'
import { CODES } from '../src/report/codes.js'
import { scenario } from './support/project.js'
import { ACTION, read, ROOT, runAction } from './support/run.js'

const list = (folder, ending) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => posix.join(folder, name))
const PAGES = [...list('.', '.md'), ...list('docs', '.md')]
const yamlIn = (page) => [...read(page).matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text)
const rowsUnder = (heading) => [
  ...read('docs/action.md')
    .split(`## ${heading}`)[1]
    .split('\n## ')[0]
    .matchAll(/^\| `([\w-]+)` \| (.*?) \|/gm),
]

test('action.yml, the code and the manual have the same inputs, defaults and outputs', () => {
  const [inputs, outputs] = [Object.keys(ACTION.inputs), Object.keys(ACTION.outputs)]
  expect([[...INPUTS], rowsUnder('Inputs').map(([, name]) => name)]).toEqual([inputs, inputs])
  expect([Object.keys(outputsOf({ findings: [] }, '')), rowsUnder('Outputs').map(([, name]) => name)]).toEqual([
    outputs,
    outputs,
  ])
  for (const [, name, shown] of rowsUnder('Inputs'))
    expect(/^`(.*)`$/.exec(shown)?.[1]).toBe(ACTION.inputs[name].default)
  expect(ACTION.description.length).toBeLessThan(125)
})

test('every code has its section, says whether it only warns, and is tested', () => {
  const sections = [...read('docs/findings.md').matchAll(/^### (\S+)\n\n(A warning)?/gm)]
  expect(Object.fromEntries(sections.map(([, code, warns]) => [code, warns ? 'warning' : 'block']))).toEqual(CODES)
  const tests = list('__tests__', '.test.ts').map(read).join()
  expect(Object.keys(CODES).filter((code) => !tests.includes(code))).toEqual([])
})

test('the manual names every policy key, flag and limit', () => {
  const keysOf = (node) =>
    typeof node === 'object' && node
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
      : []
  expect(
    keysOf(JSON.parse(read('policy.schema.json'))).filter((key) => !read('docs/policy.md').includes(`\`${key}\``)),
  ).toEqual([])
  for (const flag of [...grammar.values, ...grammar.switches])
    expect([HELP, read('docs/cli.md')].map((text) => text.includes(`--${flag}`))).toEqual([true, true])
  for (const [name, value] of Object.entries(LIMITS)) {
    expect(read('docs/limits.md')).toContain(
      `| ${name.endsWith('Bytes') ? inMiB(value) : name.endsWith('Ms') ? `${value / 1000} s` : value} `,
    )
  }
})

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  for (const [, path, anchor] of read(page).matchAll(/(?:\]\(|src=")(?!http)([^)#"]*)(?:#([^)]+))?[)"]/g)) {
    const target = path ? posix.join(posix.dirname(page), path) : page
    expect([target, existsSync(join(ROOT, target))]).toEqual([target, true])
    const anchors =
      anchor &&
      read(target)
        .match(/(?<=^#+ ).*/gm)
        .map((title) =>
          title
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        )
    if (anchor) expect(anchors).toContain(anchor)
  }
})

test.each(yamlIn('docs/policy.md'))("the manual's policy passes a clean release: %j", async (policy) => {
  expect((await runAction(scenario({ policy }))).said).toBe('pass')
})

test("the README's workflow passes a clean release", async () => {
  const inputs = parse(yamlIn('README.md')[0]).jobs.gate.steps[0].with
  expect((await runAction({ ...scenario(), inputs })).said).toBe('pass')
})
