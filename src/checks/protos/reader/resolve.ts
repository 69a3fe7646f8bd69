// Type names, resolved by protobuf's scoping rules.
import { memo } from '../../../async.js'
import { qualify, scopesFrom, type ProtoFile, type Scope, type Type } from './model.js'

const SCALAR = /^(?:double|float|bool|string|bytes|[su]?int(?:32|64)|s?fixed(?:32|64))$/

export const isScalar = (type: string): boolean => SCALAR.test(type)

export interface Resolved {
  /** One full name; or, for a type from outside the repository, each that the name as written could mean. */
  names: string[]
  kind?: Type['kind'] | 'scalar'
  type?: Type
}

export type Resolver = (scope: Scope, written: string) => Resolved

/** The files of one commit that are compared. It also resolves names in whichever of their imports were read. */
export interface Schema {
  files: ProtoFile[]
  resolve: Resolver
}

export function resolver(importOf: (importer: string, path: string) => ProtoFile | undefined): Resolver {
  const declaredIn = memo((file: ProtoFile) => ({
    packages: new Set(scopesFrom(file.package)),
    types: new Map(file.types.map((type) => [type.name, type])),
  }))
  const visibleFrom = memo((file: ProtoFile) => {
    // A set visits what is added during the loop, so this follows public imports to any depth.
    const visible = new Set([file])
    for (const seen of visible) {
      for (const entry of seen.imports) {
        const imported = (seen === file || entry.public) && importOf(seen.path, entry.path)
        if (imported) visible.add(imported)
      }
    }
    return [...visible].map(declaredIn)
  })

  return ({ name: scope, file }, written) => {
    if (isScalar(written)) return { names: [written], kind: 'scalar' }
    const visible = visibleFrom(file)
    const typeCalled = (full: string) => visible.find(({ types }) => types.has(full))?.types.get(full)
    const isAbsolute = written.startsWith('.')
    const name = isAbsolute ? written.slice(1) : written
    // The innermost scope that knows the first part decides. Only a dotted name can start with a package.
    const [first = ''] = name.split('.', 1)
    const knowsFirst = (outer: string) => {
      const full = qualify(outer, first)
      return visible.some(({ types, packages }) => types.has(full) || (first !== name && packages.has(full)))
    }
    const home = isAbsolute ? '' : scopesFrom(scope).find(knowsFirst)
    const type = home === undefined ? undefined : typeCalled(qualify(home, name))
    if (type) return { names: [type.name], kind: type.kind, type }
    return { names: isAbsolute ? [name] : scopesFrom(file.package).map((outer) => qualify(outer, name)) }
  }
}

export const sameType = (a: Resolved, b: Resolved): boolean =>
  a.names.some((name) => b.names.includes(name)) && (!a.kind || !b.kind || a.kind === b.kind)
