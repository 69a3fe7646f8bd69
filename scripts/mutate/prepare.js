// Runs in Stryker's copy of the project: writes plain JavaScript beside each TypeScript file.
import { readdirSync, symlinkSync } from 'node:fs'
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
