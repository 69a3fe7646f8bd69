// Runs in Stryker's copy of the project: writes plain JavaScript beside each TypeScript file.
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

// Stryker does this itself only where node_modules is no link.
symlinkSync(process.env.MUTATE_MODULES, 'node_modules', 'junction')
const { buildSync } = await import('esbuild')

const entryPoints = ['src', '__tests__'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts') && !name.startsWith('fixtures'))
    .map((name) => join(folder, name)),
)
buildSync({ entryPoints, outdir: '.', outbase: '.', format: 'esm', target: 'node20.15', logLevel: 'error' })

// What a module remembers would outlive a mutant, and then hide it or seem to kill the next ones.
const LOOK_UP = 'if (!known.has(key))'
const FORGET = `const { activeMutant, currentTestId } = globalThis.__stryker__ ?? {};
  if (known.owner !== (activeMutant ?? currentTestId)) known.clear();
  known.owner = activeMutant ?? currentTestId;`
const helpers = readFileSync('src/async.js', 'utf8')
if (!helpers.includes(LOOK_UP)) throw new Error('`memo` has changed. Make it forget between mutants again.')
writeFileSync('src/async.js', helpers.replace(LOOK_UP, `${FORGET} ${LOOK_UP}`))
