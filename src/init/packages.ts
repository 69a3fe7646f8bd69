// In a monorepo, which folders a family of tags stands for.
import { posix } from 'node:path'
import { escapeRegExp } from '../text.js'

const MANIFEST =
  /^(?:package\.json|Cargo\.toml|pyproject\.toml|setup\.py|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|mix\.exs|composer\.json|.+\.(?:csproj|gemspec))$/
/** `"name": "@shop/core"`, `name = "shop-core"`, `module example.com/shop/core` */
const NAME = /^\s*(?:"?name"?\s*[:=]\s*["']|module )([^"'\s]+)/m

interface Package {
  folder: string
  name: string
  manifest: string
}

export interface Packages {
  /** The package that the tags are for, then those that it uses. Empty where they are for the whole repository. */
  own: string[]
  /** Packages that have tags of their own, and that this one does not use. */
  apart: string[]
}

/** `core-v`, `core@`, `core/v` and `packages/core/v` all name `core`. */
function packageFor(prefix: string, packages: Package[]): Package | undefined {
  const label = prefix.replace(/[-_/@=]+v?$/, '')
  return (
    packages.find(({ folder, name }) => folder === label || name === label) ??
    packages.find(({ folder }) => posix.basename(folder) === posix.basename(label))
  )
}

const uses = ({ manifest }: Package, { name }: Package) =>
  new RegExp(`(?<![\\w/-])${escapeRegExp(name)}(?![\\w/-])`).test(manifest)

export async function findPackages(
  paths: string[],
  read: (path: string) => Promise<string>,
  prefix: string | undefined,
  otherPrefixes: string[],
): Promise<Packages> {
  const whole = { own: [], apart: [] }
  if (prefix === undefined) return whole
  const describe = async (path: string): Promise<Package> => {
    const [folder, manifest] = [posix.dirname(path), await read(path)]
    return { folder, manifest, name: NAME.exec(manifest)?.[1] ?? posix.basename(folder) }
  }
  const packages = await Promise.all(paths.filter((path) => MANIFEST.test(posix.basename(path))).map(describe))
  const tagged = packageFor(prefix, packages)
  if (!tagged || tagged.folder === '.') return whole

  const below = packages.filter(({ folder }) => folder !== '.')
  // The set grows as it is read.
  const used = new Set([tagged])
  for (const user of used) for (const other of below) if (uses(user, other)) used.add(other)
  const own = [...new Set([...used].map(({ folder }) => folder))]
  const others = otherPrefixes.flatMap((other) => packageFor(other, below)?.folder ?? [])
  return { own, apart: others.filter((folder) => !own.some((one) => `${one}/`.startsWith(`${folder}/`))) }
}
