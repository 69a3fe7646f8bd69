// Finds the declarations that a name stands for, among the files of one family of languages.
import { posix } from 'node:path'
import { memo } from '../../async.js'
import { groupBy } from '../../collections.js'
import type { Declared, SourceFile } from './index.js'
import { EVERY_NAME, ROOT } from './modules.js'

export interface Meaning {
  found: Declared[]
  /** No scope or import leads to them. They only have that name. */
  isGuess?: boolean
}

/** How many files may pass a name on, each to the next. Beyond that, it is guessed. */
const MOST_EXPORTS = 20
/** Rust and TypeScript have these without an import. */
const BUILT_IN = /^(?:Option|Result|Vec|String|Box|Date|Record|Map|Set|Array|Error|Promise|Partial|File|Blob)$/
const NONE: Declared[] = []

const keyOf = (names: string[]) => names.join('\0')
const namesOf = (key: string) => key.split('\0')
/** `a.b.C`, `b.C` and `C` */
const endingsOf = (names: string[]) => names.map((_, at) => names.slice(at))
/** `a.b`, `a` and the top of the file */
const scopesOf = (path: string[]) => [...path.map((_, at) => path.slice(0, path.length - at)), []]
const fullNameOf = ({ file, path }: Declared) => [...file.module.name, ...path]
/** A file's own declarations are also listed under this. */
const inFile = ({ path }: SourceFile) => `/${path}`
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? []
const foldersOf = ({ path }: SourceFile) =>
  path
    .split('/')
    .slice(0, -1)
    .map((folder) => wordsIn(folder).join())

function firstFound<Item>(items: Item[], find: (item: Item) => Declared[]): Declared[] {
  for (const item of items) {
    const found = find(item)
    if (found.length) return found
  }
  return NONE
}

/** A lone list is handed on as it is, so that its users can tell that they have seen it. */
function allFound<Item>(items: readonly Item[], find: (item: Item) => Declared[]): Declared[] {
  const lists = items.map(find).filter(({ length }) => length > 0)
  return lists.length > 1 ? [...new Set(lists.flat())] : (lists[0] ?? NONE)
}

function indexBy<Item>(items: Item[], namesOfItem: (item: Item) => string[][]): Map<string, Item[]> {
  const entries = items.flatMap((item) => [...new Set(namesOfItem(item).map(keyOf))].map((key) => ({ key, item })))
  return new Map([...groupBy(entries, ({ key }) => key)].map(([key, all]) => [key, all.map(({ item }) => item)]))
}

export class Lookup {
  private readonly byLastName: Map<string | undefined, Declared[]>
  private readonly byBase: Map<string, Declared[]>
  private readonly modules: Map<string, SourceFile[]>
  private readonly folders: Set<string>
  private readonly renamed: Set<string>
  private readonly exported = new Map<string, Declared[]>()

  private readonly importsOf = memo(({ module }: SourceFile) => groupBy(module.imports, ({ name }) => name))

  /** The declarations with this last name, by each ending of their full names. Most names are never asked for. */
  private readonly byEnding = memo((last: string | undefined) =>
    indexBy(this.byLastName.get(last) ?? [], (declared) => {
      const { file, path } = declared
      const others = [inFile(file), file.module.otherName ?? []].flat().map((first) => [first, ...path])
      return [...endingsOf(fullNameOf(declared)), ...others]
    }),
  )

  /** A constant inside some type is never meant by its bare name. C's may stand in a namespace. */
  private readonly anywhere = memo((key: string) => {
    const names = namesOf(key)
    const isHidden = ({ kind, path, file }: Declared) =>
      kind === 'constant' && path.length > names.length && !file.module.includes
    return this.below([], names).filter((one) => !isHidden(one))
  })

  constructor(files: SourceFile[]) {
    const all = files.flatMap(({ declarations }) => declarations)
    const held = all.filter(({ kind }) => kind !== 'function' && kind !== 'table')
    this.byLastName = groupBy(held, ({ path }) => path.at(-1))
    this.byBase = indexBy(held, ({ file, bases }) => bases.map((base) => [...file.module.name, base]))
    const exporting = files.filter(({ family }) => family?.scope === 'file')
    this.modules = indexBy(exporting, ({ module }) => endingsOf(module.name))
    this.folders = new Set(files.flatMap(foldersOf))
    const imports = files.flatMap(({ module }) => module.imports)
    this.renamed = new Set(imports.filter(({ name, from }) => name !== from.at(-1)).map(({ name }) => name))
  }

  /** What `written` means in `user`. A library's type means nothing here. */
  meaningOf(written: string, user: Declared): Meaning {
    const names = written.split(/\.|::/)
    if (!names.some((name) => this.byLastName.has(name) || this.renamed.has(name))) return { found: NONE }
    const found = this.visible(names, user.file, user.path, user.bases, 0)
    return found.length ? { found } : { found: this.guessed(names, user.file), isGuess: true }
  }

  /** The types of its package that extend it, and not a namesake. */
  subtypesOf(type: Declared): Declared[] {
    const byParent = this.byParent(keyOf([...type.file.module.name, ...type.path.slice(-1)]))
    return [...(byParent.get(type) ?? []), ...(byParent.get(undefined) ?? [])]
  }

  /** A base that is written as `Outer.Inner` cannot be told by its last name, so it may be any of that name. */
  private readonly byParent = memo((key: string) =>
    groupBy(this.byBase.get(key) ?? NONE, (subtype) => this.meaningOf(namesOf(key).at(-1) ?? '', subtype).found[0]),
  )

  private endingIn(names: string[]): Declared[] {
    return this.byEnding(names.at(-1)).get(keyOf(names)) ?? NONE
  }

  /** `Limits.MAX` is a constant, and `Status.DONE` stands for its enum. So the longest run of `names` decides. */
  private below(owner: string[], names: string[]): Declared[] {
    return firstFound(scopesOf(names).slice(0, -1), (run) => this.endingIn([...owner, ...run]))
  }

  /** In the order in which a compiler looks. */
  private visible(
    names: string[],
    file: SourceFile,
    path: string[],
    bases: readonly string[],
    depth: number,
  ): Declared[] {
    const [first = '', ...rest] = names
    const own = firstFound(scopesOf(path), (scope) => this.below([inFile(file), ...scope], names))
    // Go may declare an enum's constants in another file than its type.
    const isSpread = own[0]?.partial === true || file.module.otherName !== undefined
    const declared = own[0] && isSpread ? this.endingIn(fullNameOf(own[0])) : own
    if (own.some((inner) => inner.path.length > names.length)) return declared
    const imports = this.importsOf(file).get(first) ?? []
    const imported = imports.map(({ from }) => this.imported(from, rest, file, depth))
    // Python may declare a stand-in for what it could not import.
    if (declared.length || imports.length) return allFound([declared, ...imported], (found) => found)

    const near = firstFound(scopesOf(path), (scope) => this.below([...file.module.name, ...scope], names))
    if (near.length) return this.included(near, file)

    const wildcards = this.importsOf(file).get(EVERY_NAME) ?? []
    const others = [
      () => allFound(wildcards, ({ from }) => this.imported([...from, first], rest, file, depth)),
      () => allFound(bases, (base) => this.below([base], names)),
      () => this.below([first], rest),
    ]
    return firstFound(others, (find) => find())
  }

  /** Of several headers that declare a name, those that the file includes. */
  private included(found: Declared[], { module: { includes = [] } }: SourceFile): Declared[] {
    const kept = includes.length ? found.filter(({ file }) => includes.includes(posix.basename(file.path))) : NONE
    return kept.length ? kept : found
  }

  private imported(from: string[], rest: string[], user: SourceFile, depth: number): Declared[] {
    const names = [...from, ...rest]
    const ownerLength = Math.max(1, from.length - 1)
    const [owner, inner] = [names.slice(0, ownerLength), names.slice(ownerLength)]
    // A Go import starts with the name of its module, which is no folder.
    if (user.module.otherName) return firstFound(endingsOf(names).slice(0, -1), (ending) => this.endingIn(ending))
    const declared = this.below(owner, inner)
    if (declared.length || depth === MOST_EXPORTS) return declared
    const module = scopesOf(names.slice(0, -1)).find(
      (name) => name.length >= ownerLength && this.modules.has(keyOf(name)),
    )
    const files = module ? (this.modules.get(keyOf(module)) ?? []) : []
    return allFound(files, (file) => this.exportedBy(file, names.slice(module?.length), depth + 1))
  }

  /** A module passes on what it imports. */
  private exportedBy(file: SourceFile, names: string[], depth: number): Declared[] {
    const key = keyOf([file.path, ...names])
    const known = this.exported.get(key)
    if (known) return known
    this.exported.set(key, NONE) // Modules may import each other.
    const found = this.visible(names, file, [], [], depth)
    this.exported.set(key, found)
    return found
  }

  /** A name may come by way of a file that was not read, or of a build tool's settings. To miss it would be worse. */
  private guessed(names: string[], file: SourceFile): Declared[] {
    const [first = '', ...rest] = names
    if (file.family?.scope === 'package') return NONE
    if (file.family?.scope === 'global') return this.anywhere(keyOf(names))
    const imports = this.importsOf(file).get(first)
    // What a file exports by default most likely has the name that it is imported under.
    const named = (from: string[]) => (from.at(-1) === 'default' ? from.with(-1, first) : from)
    if (imports) return allFound(imports, ({ from }) => this.ofProject(keyOf([...named(from), ...rest])))
    if (/^_*[A-Z]/.test(first)) return BUILT_IN.test(first) ? NONE : this.anywhere(keyOf(names))
    // Rust's `other_crate::Meta` needs no import.
    return rest.length ? this.ofProject(keyOf(names)) : NONE
  }

  /** The package `app_types` or `@app/types` may be the folder `types`. One that is no folder's namesake is a library. */
  private readonly ofProject = memo((key: string): Declared[] => {
    const [root = ROOT, ...inner] = namesOf(key)
    const words = wordsIn(root)
    const namesakes = this.byLastName.get(inner.findLast((name) => this.byLastName.has(name))) ?? NONE
    if (root !== ROOT && !this.folders.has(words.join()))
      return namesakes.filter(({ file }) => wordsIn(posix.dirname(file.path)).some((word) => words.includes(word)))
    // `@/store/meta` may well be `src/store/meta`.
    const closest = firstFound(endingsOf(inner).slice(0, -1), (ending) => this.endingIn(ending))
    const inPackage = namesakes.filter(({ file }) => root !== ROOT && foldersOf(file).includes(words.join()))
    return [closest, inPackage].find(({ length }) => length > 0) ?? namesakes
  })
}
