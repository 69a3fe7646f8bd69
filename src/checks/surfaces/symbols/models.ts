// What is stored of a type, where only its database mapper or other declarations show it.
import { groupBy } from '../../../collections.js'
import type { Declared } from '../../../source/declarations/index.js'
import { inheritsTable } from '../../../source/declarations/languages/python-models.js'
import type { Lookup } from '../../../source/declarations/lookup.js'
import { referencesOf, replaceNames } from '../../../source/declarations/references.js'
import type { Lookups } from './parts.js'

const partsOf = (holder: Declared, lookups: Lookups) =>
  referencesOf(holder).flatMap((name) => lookups(holder).meaningOf(name, holder).found)

/** The Python classes that are models only because a base is one. */
export function modelsByInheritance(all: Declared[], lookups: Lookups): Declared[] {
  const classes = all.filter(({ kind, file }) => file.path.endsWith('.py') && (kind === 'type' || kind === 'enum'))
  const links = classes.flatMap((child) => partsOf({ ...child, members: [] }, lookups).map((base) => ({ base, child })))
  const children = groupBy(links, ({ base }) => base)
  // The set grows as it is read.
  const models = new Set(classes.filter(({ kind, unordered }) => kind === 'type' && unordered))
  for (const model of models) for (const { child } of children.get(model) ?? []) models.add(child)
  return [...models].filter((model) => !model.unordered && inheritsTable(model))
}

/** SQLAlchemy's `Enum(State)`, under any such name. */
const PYTHON_ENUM_TYPE = /(?:Enum|ENUM)\(/
/** Drizzle's `pgEnum(…)`, Sequelize's `ENUM(…)`, MikroORM's `@Enum(…)` and TypeORM's `@Column({ enum: State })` */
const OTHER_ENUM_TYPE = /\b(?:pgEnum|mysqlEnum|ENUM)\(|@Enum\(|@Column\(.*\benum: /
/** `state: State` or `state: State = Field(…)`, which SQLAlchemy gives the type `Enum(State)` unless told another. */
const ANNOTATED = /^\w+: [^=]*(?:$|= (?:\w+\.)*(?:mapped_column|Field)\()/
/** `mapped_column("state", String(9))` or `Field(sa_type = Text)` */
const GIVES_A_TYPE = /mapped_column\((?:"[^"]*", )?(?![\w.]*ForeignKey)[\w.]+[(,)]|\b(?:type_|sa_type|sa_column) = /

/** Whether the text of a member or a trait makes a column that lists its values. */
function listsValues(text: string, { file, unordered, bases }: Declared): boolean {
  if (!file.path.endsWith('.py')) return OTHER_ENUM_TYPE.test(text)
  // With no length, even a column of plain text is only as wide as the longest name.
  const isPlainText = text.includes('native_enum = False') && /\blength = /.test(text)
  if (PYTHON_ENUM_TYPE.test(text)) return !isPlainText || text.includes('create_constraint = True')
  const isColumn = unordered === true || bases.includes('SQLModel') || text.includes('Mapped[')
  return isColumn && ANNOTATED.test(text) && !GIVES_A_TYPE.test(text)
}

/** The enums of which the database has its own list. Even appending to one needs a migration. */
export function enumsInDatabase(all: Declared[], lookups: Lookups): Set<Declared> {
  const columnsOf = (one: Declared) => ({
    ...one,
    body: undefined,
    traits: one.traits.filter((trait) => listsValues(trait, one)),
    members: one.members.filter(({ text }) => listsValues(text, one)),
  })
  const listed = new Set([
    ...all.flatMap((one) => partsOf(columnsOf(one), lookups)),
    ...all.filter(({ annotations }) => annotations.includes('#[derive(DbEnum)]')),
  ])
  // The set grows as it is read. An alias such as `Optional[State]` may stand between.
  for (const one of listed)
    if (one.kind === 'alias' || one.kind === 'constant') for (const part of partsOf(one, lookups)) listed.add(part)
  return listed
}

/** `= 16` or `= "orders"` */
const LITERAL = /^= (-?\d[\w.]*|"[^"$]*")$/

/** A Python mixin that brings a model only methods, and what its instances hold. */
const bringsNoColumn = ({ kind, unordered, traits, members }: Declared) =>
  kind === 'type' && !unordered && !traits.length && members.every(({ text }) => text.startsWith('self.'))

/** `ArrayList<`, `MutableSet<` or `LinkedHashMap<` */
const KIND_OF_COLLECTION = /\b(?:Array|Mutable|Hash|LinkedHash)(?=(?:List|Set|Map)<)/g

export const isRooms = ({ file }: Declared): boolean =>
  file.module.imports.some(({ from }) => from.join('.').startsWith('.androidx.room'))

/** Room has a converter write each collection by its items. No converter can write a property that holds a function. */
export function asRoomStoresIt(declared: Declared): Declared {
  const stored = declared.members.filter(({ name, text }) => !text.includes(`${name}: (`))
  const members = stored.map((member) => ({ ...member, text: member.text.replace(KIND_OF_COLLECTION, '') }))
  return { ...declared, members }
}

/** With the values of its constants written out, and without the bases that store nothing. */
export function plainly(declared: Declared, lookup: Lookup): Declared {
  function onlyMeaningOf(name: string): Declared | undefined {
    const { found, isGuess } = lookup.meaningOf(name, declared)
    return found.length === 1 && !isGuess ? found[0] : undefined
  }
  function valueOf(name: string): string {
    const constant = onlyMeaningOf(name)
    return (constant?.kind === 'constant' && LITERAL.exec(constant.traits.join())?.[1]) || name
  }
  function isIdleBase(trait: string): boolean {
    const base = declared.unordered && trait.startsWith('(') ? onlyMeaningOf(trait.slice(1, -1)) : undefined
    return base !== undefined && bringsNoColumn(base)
  }
  return {
    ...declared,
    traits: declared.traits.filter((trait) => !isIdleBase(trait)).map((trait) => replaceNames(trait, valueOf)),
    members: declared.members.map((member) => ({
      ...member,
      text: replaceNames(member.text, (name) => (name === member.name ? name : valueOf(name))),
    })),
  }
}
