import { readdirSync } from 'node:fs'
import { join, posix, sep } from 'node:path'
import { read, ROOT } from './support/run.js'

const FILES = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => `src/${name.replaceAll(sep, '/')}`)
const importsOf = (file, statement = /(?:from |import\()'(\.[^']+)\.js'/g) =>
  [...read(file).matchAll(statement)].map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`)

test('no import goes in a circle, and the entry points reach every file', () => {
  const [done, cycles] = [new Set(), []]
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '))
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file])
    done.add(file)
  }
  for (const entry of ['src/action/main.ts', 'src/cli/main.ts', 'src/upgrade/main.ts']) visit(entry, [])
  expect(cycles).toEqual([])
  expect(FILES.filter((file) => !done.has(file))).toEqual([])
})

test('the action sends its first requests before it loads a check', () => {
  const loaded = new Set(['src/action/main.ts'])
  for (const file of loaded)
    for (const next of importsOf(file, /^import (?!type )[^']*'(\.[^']+)\.js'/gm)) loaded.add(next)
  expect(loaded).toContain('src/first-requests.ts')
  expect([...loaded].filter((file) => file.startsWith('src/checks/'))).toEqual([])
})
