// What a database mapper makes of a type, where only other declarations show it.
import { groupBy } from '../../../collections.js'
import type { Declared } from '../../../source/declarations/index.js'
import { inheritsTable } from '../../../source/declarations/languages/python-models.js'
import { referencesOf } from '../../../source/declarations/references.js'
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
