// The packages that the repository itself holds, by what their manifests call them.
import { posix } from 'node:path'
import { compileGlob } from '../../../glob.js'
import { outlineOf } from './outline.js'
import type { Mention } from './packages.js'
import { isTestOrExample } from './paths.js'
import { namesOfPom } from './pom.js'

type NameReader = (text: string, path: string) => (string | undefined)[]

const matching =
  (name: RegExp): NameReader =>
  (text) => [name.exec(text)?.[1]]

const inTable: NameReader = (text) =>
  outlineOf(text.split('\n'))
    .filter(({ key, block }) => key === 'name' && ['package', 'project', 'tool.poetry', 'metadata'].includes(block.key))
    .map(({ block }) => block.values.get('name'))

const byFileName: NameReader = (_, path) => [posix.parse(path).name]

const NAME_READERS: Record<string, NameReader> = {
  '{package,composer}.json': matching(/"name"\s*:\s*"([^"]+)"/),
  '{Cargo.toml,pyproject.toml,setup.cfg}': inTable,
  'setup.py': matching(/\bname ?= ?["']([^"']+)["']/),
  'go.mod': matching(/^module +(\S+)/m),
  'pom.xml': namesOfPom,
  'settings.gradle{,.kts}': matching(/rootProject\.name *= *["']([^"']+)["']/),
  'build.gradle{,.kts}': (_, path) => [posix.basename(posix.dirname(path))],
  '{Chart,pubspec}.yaml': matching(/^name: *["']?([\w.-]+)/m),
  '{CMakeLists.txt,meson.build}': matching(/^project ?\(\s*'?([\w.-]+)/im),
  'mix.exs': matching(/\bapp: :(\w+)/),
  '*.{gemspec,csproj}': byFileName,
}

export const MANIFEST_GLOBS = Object.keys(NAME_READERS).map((name) => `**/${name}`)

/** Other people's packages, and fixtures, have manifests too. */
export const isOwnManifest = (path: string): boolean =>
  !/(?:^|\/)(?:node_modules|vendor|third[-_]party)\//.test(path) && !isTestOrExample(path)

export function namesInManifest(path: string, text: string): string[] {
  const readers = Object.entries(NAME_READERS).filter(([name]) => compileGlob(name).regex.test(posix.basename(path)))
  return readers.flatMap(([, read]) => read(text, path)).flatMap((name) => name || [])
}

/** Registries take `Foo_Bar` for `foo-bar`. */
const normal = (name: string) => name.toLowerCase().replace(/[_.]/g, '-')
/** The `meter` of `ghcr.io/acme/meter`, `com.acme:meter` and `example.com/meter/v2` */
const lastPart = (name: string) => normal(name.replace(/\/v\d+$/, '').replace(/^.*[/:]/, ''))

export function isOwnPackage({ name, inPassing }: Mention, ownNames: readonly string[]): boolean {
  if (!inPassing) return ownNames.some((own) => normal(own) === normal(name))
  // The image `meter-worker` is the project `meter`'s.
  return ownNames.some((own) => `${lastPart(name)}-`.startsWith(`${lastPart(own)}-`))
}
