// The packages that the repository itself holds, by what their manifests call them.
import { posix } from 'node:path'
import { compileGlob } from '../../../glob.js'
import { readSource } from '../../../source/source.js'
import { parseStructured, valueAt } from '../../../source/structured.js'
import type { PackageName } from './package-entries.js'
import { isTestOrExample } from './paths.js'
import { namesOfPom } from './pom.js'

type NameReader = (text: string, path: string) => unknown[] | Promise<unknown[]>

const matching =
  (name: RegExp): NameReader =>
  (text, path) => [name.exec(readSource(path, text).code)?.[1]]

const atKeys =
  (...keys: string[]): NameReader =>
  async (text, path) => {
    const data = await parseStructured(path, text)
    return keys.map((key) => valueAt(data, key))
  }

const byFileName: NameReader = (_, path) => [posix.parse(path).name]

const NAME_READERS: Record<string, NameReader> = {
  '{package,composer}.json': atKeys('name'),
  '{Cargo,pyproject}.toml': atKeys('package.name', 'project.name', 'tool.poetry.name'),
  'setup.cfg': matching(/^name *= *(\S+)/m),
  'setup.py': matching(/\bname ?= ?["']([^"']+)["']/),
  'go.mod': matching(/^module +(\S+)/m),
  'pom.xml': namesOfPom,
  'settings.gradle{,.kts}': matching(/rootProject\.name *= *["']([^"']+)["']/),
  'build.gradle{,.kts}': (_, path) => [posix.basename(posix.dirname(path))],
  '{Chart,pubspec}.yaml': atKeys('name'),
  '{CMakeLists.txt,meson.build}': matching(/^project ?\(\s*'?([\w.-]+)/im),
  'mix.exs': matching(/\bapp: :(\w+)/),
  '*.{gemspec,csproj}': byFileName,
}

export const MANIFEST_GLOBS = Object.keys(NAME_READERS).map((name) => `**/${name}`)

/** Other people's packages, and fixtures, have manifests too. */
export const isOwnManifest = (path: string): boolean =>
  !/(?:^|\/)(?:node_modules|vendor|third[-_]party)\//.test(path) && !isTestOrExample(path)

export async function namesInManifest(path: string, text: string): Promise<string[]> {
  const [, read] =
    Object.entries(NAME_READERS).find(([name]) => compileGlob(name).regex.test(posix.basename(path))) ?? []
  return ((await read?.(text, path)) ?? []).filter((name) => typeof name === 'string').filter(Boolean)
}

/** Registries take `Foo_Bar` for `foo-bar`. */
const normal = (name: string) => name.toLowerCase().replace(/[_.]/g, '-')
/** The `meter` of `ghcr.io/acme/meter`, `com.acme:meter` and `example.com/meter/v2` */
const lastPart = (name: string) => normal(name.replace(/\/v\d+$/, '').replace(/^.*[/:]/, ''))

export function isOwnPackage({ name, partial }: PackageName, ownNames: readonly string[]): boolean {
  if (!partial) return ownNames.some((own) => normal(own) === normal(name))
  // The image `meter-worker` is the project `meter`'s.
  return ownNames.some((own) => `${lastPart(name)}-`.startsWith(`${lastPart(own)}-`))
}
