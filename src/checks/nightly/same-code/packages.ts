// Which package a changed version belongs to, where its line or lock entry names one.
import { posix } from 'node:path'
import { compare, parseLooseVersion, type Version } from '../../../version.js'
import { BUILD_FILE, nameParts } from './name-parts.js'
import { packagesByKeys, type PackageName } from './package-entries.js'
import { artifactAt } from './pom.js'
import type { VersionPlace } from './version-lines.js'

/** Files whose every version belongs to the word before it: `golang.org/x/net v1.4.0`, `rack (1.4.0)`. */
const NAME_THEN_VERSION = ['go.mod', 'go.work', 'Gemfile.lock', '.tool-versions']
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
  /^ "([\w-]+) $/, // `"serde ` in a list of Cargo.lock
]
const PARTIAL_NAMES = [
  new RegExp(String.raw`${NAME}:v?$`), // `FROM redis:`, `"org.rocksdb:rocksdbjni:`
  /% *"([\w.-]+)" *% *"$/, // `"org.typelevel" %% "cats" % "`
  /\bfind_package\((\w+) +$/, // `find_package(RocksDB `
  /\/([\w.-]+)\/(?:releases\/download|archive(?:\/refs\/tags)?)\/v?$/, // `facebook/rocksdb/archive/v`
  /\bid[ (]+["']([\w.-]+)["']\)? version ["']$/, // `id("com.acme.lint") version "`
]

const firstGroup = (forms: RegExp[], text: string) =>
  forms.map((form) => form.exec(text)?.[1]).find((name) => name !== undefined && !/^(?:version|v|tag)$/i.test(name))

/** The project's own version was at least the last tag's. */
function wasBelow({ was }: VersionPlace, lastTag: Version | undefined): boolean {
  const old = parseLooseVersion(was.replace(/, ?/g, '.'))
  return lastTag !== undefined && old !== undefined && compare(old, lastTag) < 0
}

function packageInLine(file: string, place: VersionPlace, lastTag?: Version): PackageName | undefined {
  const { before } = place
  if (NAME_THEN_VERSION.includes(file)) return { name: /(\S+) \(?[=~> ]*v?$/.exec(before)?.[1] ?? '' }
  const required = firstGroup(REQUIREMENTS, before)
  if (required) return { name: required }
  const mentioned = firstGroup(PARTIAL_NAMES, before)
  if (mentioned) return { name: mentioned, partial: true }
  // `<kafka.version>`, `val kafkaVersion = "`, `ARG KAFKA_VERSION=`
  const variable =
    BUILD_FILE.test(file) || wasBelow(place, lastTag) ? /(?<![\w.-])([\w.-]+)version\W*$/i.exec(before)?.[1] : undefined
  const words = nameParts(variable ?? '').filter((word) => !OWN_WORDS.test(word))
  return words.length ? { name: words.join('-'), partial: true } : undefined
}

/** The packages whose versions stand at these places. A version that names none is the project's own. */
export async function packagesAt(
  path: string,
  lines: string[],
  places: VersionPlace[],
  lastTag?: Version,
): Promise<PackageName[]> {
  const file = posix.basename(path)
  const inLines = places.map((place) => {
    const artifact = file === 'pom.xml' ? artifactAt(lines, place) : undefined
    return artifact === undefined ? packageInLine(file, place, lastTag) : { name: artifact }
  })
  const others = places.filter((_, at) => !inLines[at])
  return [...inLines.filter((name) => name !== undefined), ...(await packagesByKeys(file, lines, others))]
}
