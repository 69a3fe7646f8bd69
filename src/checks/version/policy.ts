import { posix } from 'node:path'
import * as z from 'zod/mini'
import { about, listOf, mapOf, path, release, rule } from '../../policy/fields.js'
import { BUMPS, satisfies, type Bump } from '../../version.js'
import { key, leavesOutAFile, nameByName, neverWeaker, since, weakerIf, type KeyContext, type Values } from '../keys.js'
import { LOCATOR_FIELDS } from '../locator.js'
import { typeName } from '../../changelog/inline.js'
import { isBelow } from '../scope.js'
import { MANIFEST_NAMES } from './manifest.js'

const bumps = z
  .pipe(
    z.record(z.string(), z.enum(BUMPS)),
    z.transform((table) =>
      Object.fromEntries([
        ['breaking', 'minor'] as const,
        ...Object.entries(table).map(([type, bump]) => [typeName(type), bump] as const),
      ]),
    ),
  )
  .check(
    rule((table: Record<string, string>) => table.breaking === 'patch' && 'must be `minor` or `major`', ['breaking']),
  )

const isKnownByName = (file: string) => MANIFEST_NAMES.includes(posix.basename(file))

/** A locator. For a file that is known by its name, `file` is enough. */
const manifestMap = mapOf({ ...LOCATOR_FIELDS, since: about('The first release that had it.', since.schema) }).check(
  rule(({ file, symbol, key, pattern }: { file: string[]; symbol?: string; key?: string; pattern?: string }) => {
    const ways = [symbol, key, pattern].filter((way) => way !== undefined).length
    return (
      ways !== 1 && !(ways === 0 && file.every(isKnownByName)) && 'needs exactly one of `symbol`, `key` or `pattern`'
    )
  }),
)

export type Manifest = string | z.output<typeof manifestMap>

function dropsAManifest(was: Manifest[], is: Manifest[], at: KeyContext): Promise<boolean> {
  const filesOf = (manifests: Manifest[]) =>
    manifests.flatMap((manifest) => {
      if (typeof manifest === 'string') return manifest
      return isBelow(at.previous, manifest.since) ? [] : manifest.file
    })
  return leavesOutAFile(filesOf(was), filesOf(is), at)
}

export const KEYS = {
  'tag-prefix': key(
    'What stands before the version in a tag. Default: an optional v.',
    z.optional(z.string()),
    neverWeaker,
  ),
  withdrawn: key('Versions that were yanked or never published.', z.prefault(listOf(release), []), neverWeaker),
  bumps: key(
    'The least bump for each entry type or heading.',
    z.prefault(bumps, {}),
    nameByName<Bump>(weakerIf((was, is) => was !== undefined && !satisfies(is ?? 'patch', was))),
  ),
  manifests: key(
    'The packages that release together.',
    z.prefault(listOf(z.union([path, manifestMap])), []),
    weakerIf(dropsAManifest),
  ),
}

export type Policy = Values<typeof KEYS>
