// Type names, resolved by protobuf's scoping rules.
import { memo } from '../../../async.js'
import { parentOf, qualify, type ProtoFile, type Type } from './model.js'

const SCALAR = /^(?:double|float|bool|string|bytes|[su]?int(?:32|64)|s?fixed(?:32|64))$/

export const isScalar = (type: string): boolean => SCALAR.test(type)

export interface Resolved {
  /** One full name; or, for a type from outside the repository, each that the spelling could mean. */
  names: string[]
  kind?: Type['kind'] | 'scalar'
}

/** The changed files of one commit, and whichever of their imports were read. */
export interface Schema {
  files: ProtoFile[]
  importOf: (file: ProtoFile, path: string) => ProtoFile | undefined
}

function scopesFrom(scope: string): string[] {
  return scope ? [scope, ...scopesFrom(parentOf(scope))] : ['']
}

export type Resolver = (file: ProtoFile, scope: string, spelled: string) => Resolved

export function resolver({ importOf }: Schema): Resolver {
  const symbolsOf = memo((file: ProtoFile) => {
    const symbols = new Map<string, Type['kind'] | 'package'>()
    // A set visits what is added during the loop, so this follows public imports to any depth.
    const visible = new Set([file])
    for (const seen of visible) {
      for (const name of scopesFrom(seen.package)) symbols.set(name, 'package')
      for (const { name, kind } of seen.types) symbols.set(name, kind)
      for (const entry of seen.imports) {
        const imported = (seen === file || entry.public) && importOf(seen, entry.path)
        if (imported) visible.add(imported)
      }
    }
    return symbols
  })

  return (file, scope, spelled) => {
    if (isScalar(spelled)) return { names: [spelled], kind: 'scalar' }
    const symbols = symbolsOf(file)
    const absolute = spelled.startsWith('.')
    const name = spelled.slice(Number(absolute))
    // The innermost scope that knows the first part decides.
    const [first = ''] = name.split('.')
    const knows = (outer: string) => {
      const kind = symbols.get(qualify(outer, first))
      return kind !== undefined && (kind !== 'package' || first !== name)
    }
    const home = absolute ? '' : scopesFrom(scope).find(knows)
    const kind = home === undefined ? undefined : symbols.get(qualify(home, name))
    if (kind && kind !== 'package') return { names: [qualify(home ?? '', name)], kind }
    return { names: absolute ? [name] : scopesFrom(file.package).map((outer) => qualify(outer, name)) }
  }
}

export const sameType = (a: Resolved, b: Resolved): boolean =>
  a.names.some((name) => b.names.includes(name)) && (!a.kind || !b.kind || a.kind === b.kind)
