// Which package a changed version belongs to, where its line or lock entry names one.
import { posix } from 'node:path'
import { once } from '../../../async.js'
import { keysAround, outlineOf, type Block, type Entry } from './outline.js'
import { artifactAt } from './pom.js'
import type { VersionPlace } from './version-lines.js'
import { wordsOf } from './words.js'

export interface Mention {
  /** Empty where the line is about a dependency that it does not name. */
  name: string
  /** Set for an image, a download or a variable, which may give only the last part of a package's name. */
  inPassing?: boolean
}

/** `uv.lock`, `package-lock.json`, `pnpm-lock.yaml`, `pylock.toml` */
const LOCK_FILE = /\.lock$|lock\.(?:json|ya?ml|toml)$|^npm-shrinkwrap\.json$/
const STRUCTURED = /\.(?:json|toml|ya?ml)$|^Pipfile$/
/** `devDependencies`, `tool.poetry.dependencies`, `overrides`, a Gradle catalog's `versions` */
const LIST_OF_DEPENDENCIES =
  /dependencies|^(?:require(?:-dev)?|overrides|resolutions|engines|catalog|versions|libraries)$/i
const VERSION_KEYS = ['version', 'specifier', 'tag']
/** Files whose every version belongs to the word before it: `golang.org/x/net v1.4.0`, `rack (1.4.0)`. */
const NAME_THEN_VERSION = ['go.mod', 'go.work', 'Gemfile.lock', '.tool-versions']
/** Files in which `kafka.version` is Kafka's. In source code, such a name may mean anything. */
const BUILD_FILE = /^(?:pom\.xml|Cargo\.toml|gradle\.properties|Dockerfile.*)$|\.(?:gradle|gradle\.kts|sbt|props)$/
/** The words of `appVersion` and `PACKAGE_VERSION`, which name no package. */
const OWN_WORDS =
  /^(?:app|application|project|package|product|release|current|build|assembly|file|informational|org|opencontainers|image|lib|library|plugin|mod|base|ext|this)$/

/** `@acme/core` or `ghcr.io/acme/core`, and not the XML element `<revision>` */
const NAME = String.raw`(?<![\w@./<-])(@?\w[\w./-]*)`
/** Each ends where the version starts. */
const REQUIREMENTS = [
  new RegExp(String.raw`${NAME}(?:\[[\w, -]*\])? ?\(?(?:[=~!<>]=|[<>])=? ?v?$`), // `apache-beam[gcp]>=`
  new RegExp(String.raw`${NAME}@(?:npm:)?[~^]?v?$`), // `@acme/core@`
  /\b(?:gem|pod|add_\w*dependency)[ (]+["']([\w./-]+)["'], *["'][~>= ]*$/, // `gem "rack", "~> `
  /\{:(\w+), *"[~>= ]*$/, // `{:ecto, "~> `
  /<Package(?:Reference|Version) \w+="([^"]+)" Version="\[?$/, // `<PackageReference Include="Dapper" Version="`
  /\b(?:name|package) = "([^"]+)", (?:version|specifier) = "\W*$/, // `{ name = "pyarrow", specifier = ">=`
]
const MENTIONS = [
  new RegExp(String.raw`${NAME}:v?$`), // `FROM redis:`, `"org.rocksdb:rocksdbjni:`
  /% *"([\w.-]+)" *% *"$/, // `"org.typelevel" %% "cats" % "`
  /\bfind_package\((\w+) +$/, // `find_package(RocksDB `
  /\/([\w.-]+)\/(?:releases\/download|archive(?:\/refs\/tags)?)\/v?$/, // `facebook/rocksdb/archive/v`
  /\bid[ (]+["']([\w.-]+)["']\)? version ["']$/, // `id("com.acme.lint") version "`
]

const firstGroup = (forms: RegExp[], text: string) =>
  forms.map((form) => form.exec(text)?.[1]).find((name) => name !== undefined && !/^(?:version|v|tag)$/i.test(name))

function mentionInLine(file: string, before: string): Mention | undefined {
  if (NAME_THEN_VERSION.includes(file)) return { name: /(\S+) \(?[=~> ]*v?$/.exec(before)?.[1] ?? '' }
  const required = firstGroup(REQUIREMENTS, before)
  if (required) return { name: required }
  const mentioned = firstGroup(MENTIONS, before)
  if (mentioned) return { name: mentioned, inPassing: true }
  // `<kafka.version>`, `val kafkaVersion = "`, `ARG KAFKA_VERSION=`
  const variable = BUILD_FILE.test(file) ? /(?<![\w.-])([\w.-]+)version\W*$/i.exec(before)?.[1] : undefined
  const words = wordsOf(variable ?? '').filter((word) => !OWN_WORDS.test(word))
  return words.length ? { name: words.join('-'), inPassing: true } : undefined
}

/** `node_modules/a/node_modules/@b/c`, `@b/c@^1.3.0`, `/@b/c/1.3.0` and `dependencies.serde` hold a name. */
const nameInKey = (key: string) =>
  key.replace(/^.*(?:node_modules\/|dependencies\.)|^\//, '').replace(/(?<=.)(?:@|\/\d+\.| ).*/, '')

/** A lock file knows the project's own packages by where they come from. */
function isOwnLockEntry(file: string, { key, values, outer }: Block, hasSources: () => boolean): boolean {
  if (file === 'Cargo.lock') return key === 'package' && !values.has('source') && hasSources()
  if (file === 'uv.lock') return /^\{ (?:editable|virtual) =/.test(values.get('source') ?? '')
  if (!file.endsWith('.json')) return false
  const isRoot = key === '{' && !outer?.outer
  return isRoot || (outer?.key === 'packages' && !key.includes('node_modules/'))
}

function mentionInEntry(file: string, { key, block }: Entry, hasSources: () => boolean): Mention | undefined {
  const isLock = LOCK_FILE.test(file)
  if (!isLock && !keysAround(block).some((outer) => LIST_OF_DEPENDENCIES.test(outer))) return undefined
  if (!VERSION_KEYS.includes(key)) return { name: nameInKey(key), inPassing: block.key === 'versions' }
  if (isLock && isOwnLockEntry(file, block, hasSources)) return undefined
  return { name: block.values.get('name') ?? nameInKey(block.key) }
}

/** The packages whose versions stand at these places. A version that names none is the project's own. */
export function mentionsAt(path: string, lines: string[], places: VersionPlace[]): Mention[] {
  const file = posix.basename(path)
  const outline = once(() => (LOCK_FILE.test(file) || STRUCTURED.test(file) ? outlineOf(lines) : []))
  const hasSources = once(() => lines.some((line) => line.startsWith('source = ')))
  return places.flatMap((place) => {
    const artifact = file === 'pom.xml' ? artifactAt(lines, place) : undefined
    if (artifact !== undefined) return { name: artifact }
    const entry = outline()[place.line]
    return mentionInLine(file, place.before) ?? (entry && mentionInEntry(file, entry, hasSources)) ?? []
  })
}
