// Strips the types from a file for jest. `npm run typecheck` checks them.
import { transformSync } from 'esbuild'

export default {
  process: (source, sourcefile) =>
    transformSync(source, { loader: 'ts', format: 'esm', target: 'node20.15', sourcemap: true, sourcefile }),
}
