// Which definition of one commit is which of another.
import { groupBy } from '../../../collections.js'
import { qualify, type Extension, type Field, type ProtoFile, type Type } from './model.js'
import { isScalar, resolver, type Schema } from './resolve.js'

export interface Placed<Item> {
  item: Item
  file: ProtoFile
}
export interface Pair<Item> {
  before: Placed<Item>
  after?: Placed<Item>
}

function pair<Item>(schemas: [Schema, Schema], itemsOf: (file: ProtoFile) => Item[], keyOf: (item: Item) => string) {
  const [before = [], after = []] = schemas.map(({ files }) =>
    files.flatMap((file) => itemsOf(file).map((item) => ({ item, file }))),
  )
  const place = ({ item, file }: Placed<Item>) => `${file.path}\0${keyOf(item)}`
  const stayed = new Map(after.map((placed) => [place(placed), placed]))
  const stood = new Set(before.map(place))
  // Unrelated files may use one name, so a definition is looked for in its own file, and then among those that moved.
  const moved = groupBy(
    after.filter((placed) => !stood.has(place(placed))),
    ({ item }) => keyOf(item),
  )
  return before.map((old): Pair<Item> => ({
    before: old,
    after: stayed.get(place(old)) ?? moved.get(keyOf(old.item))?.[0],
  }))
}

export const pairTypes = (before: Schema, after: Schema): Pair<Type>[] =>
  pair(
    [before, after],
    ({ types }) => types,
    ({ name }) => name,
  )

export const pairExtensions = (before: Schema, after: Schema): Pair<Extension>[] =>
  pair(
    [before, after],
    ({ extensions }) => extensions,
    ({ extendee, number }) => `${extendee.split('.').at(-1) ?? ''} ${number}`,
  )

/** Whether some type name could mean another type now, so that only the imports can tell. */
export function needsImports(before: Schema, after: Schema): boolean {
  const [resolveBefore, resolveAfter] = [resolver(before), resolver(after)]
  const differ = (old: Placed<Field>, now: Placed<Field>) => {
    if (isScalar(old.item.type) && isScalar(now.item.type)) return false
    if (old.item.type !== now.item.type || old.item.delimited !== now.item.delimited) return true
    const [was, is] = [
      resolveBefore(old.file, old.item.scope, old.item.type),
      resolveAfter(now.file, now.item.scope, now.item.type),
    ]
    const importsOf = ({ imports }: ProtoFile) => imports.map(({ path }) => path).join()
    const settled =
      was.kind && `.${was.names.join()}`.startsWith(`.${qualify(old.file.package, old.item.type.split('.')[0] ?? '')}`)
    return was.names.join() !== is.names.join() || (!settled && importsOf(old.file) !== importsOf(now.file))
  }
  const fieldsDiffer = ({ before: old, after: now }: Pair<Type>) => {
    if (old.item.kind !== 'message' || now?.item.kind !== 'message') return false
    const current = new Map(now.item.members.map((field) => [field.number, field]))
    return old.item.members.some((field) => {
      const item = current.get(field.number)
      return item && differ({ item: field, file: old.file }, { item, file: now.file })
    })
  }
  return (
    pairTypes(before, after).some(fieldsDiffer) ||
    pairExtensions(before, after).some(({ before: old, after: now }) => now && differ(old, now))
  )
}

/** The names of the definitions that differ, whatever their order, file, layout and comments. */
export function changedDefinitions(before: ProtoFile[], after: ProtoFile[]): string[] {
  const describe = (item: object) => JSON.stringify({ ...item, line: 0 })
  const [was, is] = [before, after].map((files) => {
    const types = files
      .flatMap(({ types }) => types)
      .map(({ name, members, reserved }) => {
        return [
          `${name} ${members.map(describe).sort().join()} ${reserved.map(String).sort().join(' ')}`,
          name,
        ] as const
      })
    const extensions = files
      .flatMap(({ extensions }) => extensions)
      .map((field) => [describe(field), qualify(field.scope, field.name)] as const)
    return new Map([...types, ...extensions])
  }) as [Map<string, string>, Map<string, string>]
  return [...new Set([...was, ...is].filter(([text]) => !was.has(text) || !is.has(text)).map(([, name]) => name))]
}
