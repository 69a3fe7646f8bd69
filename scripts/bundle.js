// Builds dist/ and policy.schema.json. With --check it writes nothing, and fails if they are stale.
// With --into FOLDER it writes them there.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'

const { values: flags } = parseArgs({ options: { check: { type: 'boolean' }, into: { type: 'string' } } })
process.chdir(join(import.meta.dirname, '..'))

const common = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  write: false,
  // The same bytes where node_modules is a link.
  preserveSymlinks: true,
  absWorkingDir: process.cwd(),
}

const { outputFiles, metafile } = await build({
  ...common,
  entryPoints: { action: 'src/action/main.ts', cli: 'src/cli/main.ts', upgrade: 'src/upgrade/main.ts' },
  outdir: 'dist',
  // Parsers stay in chunks of their own, which load only when a run needs them.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  metafile: true,
  legalComments: 'none',
  // The CommonJS dependencies need `require`.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
})

function licences() {
  const folders = new Set(
    Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  )
  const notices = [...folders].map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
    const text = file
      ? readFileSync(join(folder, file), 'utf8')
      : `By ${author.name ?? author}. The package ships no licence text.`
    return `${name} ${version} (${license})\n\n${text.replaceAll('\r', '').trim()}\n`
  })
  return notices.sort().join(`\n${'-'.repeat(80)}\n\n`)
}

async function jsonSchema() {
  const contents = `import * as z from 'zod/mini'
    import { policySchema } from './src/policy/schema.ts'
    export default z.toJSONSchema(policySchema, { io: 'input', target: 'draft-7' })`
  const [{ text }] = (await build({ ...common, stdin: { contents, resolveDir: '.' } })).outputFiles
  const { default: schema } = await import(`data:text/javascript,${encodeURIComponent(text)}`)
  return `${JSON.stringify({ title: 'Release Gate policy', ...schema }, null, 2)}\n`
}

/** Each chunk is named after its last source file. A hash in the name would rename most of dist/ with every change. */
function withSteadyNames() {
  const names = new Map()
  for (const [path, { inputs, entryPoint }] of Object.entries(metafile.outputs)) {
    if (!path.startsWith('dist/chunks/')) continue
    const source = entryPoint ?? Object.keys(inputs).at(-1) ?? 'runtime'
    const stem = source.replace(/^src\/|^.*node_modules\/@?|\.\w+$/g, '').replaceAll(/\W/g, '-')
    names.set(basename(path), `${stem}${entryPoint ? '.lazy' : ''}.js`)
  }
  const rename = (text) => text.replace(/[\w.-]+-[A-Z\d]{8}\.js/g, (name) => names.get(name) ?? name)
  return outputFiles.map(({ path, text }) => [rename(relative('.', path)), rename(text)])
}

const wanted = new Map([
  ...withSteadyNames(),
  [join('dist', 'licenses.txt'), licences()],
  // SQLite's loader looks for it beside itself.
  [join('dist', 'chunks', 'sqlite3.wasm'), readFileSync('node_modules/@sqlite.org/sqlite-wasm/dist/sqlite3.wasm')],
  ['policy.schema.json', await jsonSchema()],
])

if (flags.check) {
  const present = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const stale = [
    ...[...wanted]
      .filter(([path, text]) => !existsSync(path) || !readFileSync(path).equals(Buffer.from(text)))
      .map(([path]) => path),
    ...present.map((entry) => join(entry.parentPath, entry.name)).filter((path) => !wanted.has(path)),
  ]
  console.log(
    stale.length ? `Stale: ${stale.join(', ')}. Run npm run bundle, and commit the result.` : 'dist/ is fresh.',
  )
  process.exitCode = stale.length ? 1 : 0
} else {
  process.chdir(flags.into ?? '.')
  rmSync('dist', { recursive: true, force: true })
  for (const [path, text] of wanted) {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { mode: String(text).startsWith('#!') ? 0o755 : 0o644 })
  }
}
