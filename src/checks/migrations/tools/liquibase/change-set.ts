// What Liquibase's checksum covers of a change set, and which edits it lets pass.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { quote } from '../../../../text.js'
import { sqlStatements, sqlSteps } from '../../edits/sql.js'
import type { Edit } from '../../edits/text.js'
import type { Part } from '../tool.js'
import { textOf, valueOf, type Node } from './changelog.js'

/** What a change set holds besides its attributes and its changes. */
const NO_CHANGE = /^(?:comment|preConditions|rollback|validCheckSums?)$/i
const CHANGES_ROWS =
  /^(?:insert|update|delete|load(?:Update)?Data|customChange|executeCommand|output|tagDatabase|empty|stop)$/
/** These may hold their SQL under a key of its own. */
const SQL_KEYS = /^(?:sql|selectQuery|procedureText|procedureBody)$/
const NOT_IN_CHECKSUM =
  /^(?:path|relativeToChangelogFile|encoding|comments?|splitStatements|stripComments|endDelimiter)$/

export const changesOf = ({ children = [] }: Node): Node[] =>
  children.filter((child) => (child.children ? !NO_CHANGE.test(child.name) : child.name === 'sql'))

/** The file that a change reads. */
export const fileOf = (change: Node): string | undefined =>
  valueOf(change, /^load(?:Update)?Data$/.test(change.name) ? 'file' : 'path')

/** Which databases a change set or a property is for. */
export const variantOf = (node: Node): string =>
  ['dbms', 'context', 'contextFilter', 'labels'].flatMap((key) => valueOf(node, key) ?? []).join(' ')

/** The text of the file that each change reads. */
export type Contents = Map<Node, string>

/** `ofSql` says what counts of SQL. A script counts the same whether it is inline or in a file. */
function textOfChange(change: Node, contents: Contents, ofSql: (sql: string) => string): string {
  const { name, value, children = [] } = change
  const content = contents.get(change)
  // Of a table of rows, neither comments nor empty lines count.
  if (name.startsWith('load') && content)
    return `${valueOf(change, 'tableName') ?? ''} ${content.replace(/^(?:#.*)?\n/gm, '')}`
  if (!/^(?:sql|sqlFile|createView|createProcedure)$/.test(name)) return name + textOf(change)
  const sql = content ?? children.find((child) => SQL_KEYS.test(child.name))?.value ?? value
  const others = children.filter((child) => !SQL_KEYS.test(child.name) && !NOT_IN_CHECKSUM.test(child.name))
  const attributes = textOf({ name, value: '', children: others })
  return name.startsWith('sql') ? attributes + ofSql(sql) : name + attributes + withoutSpaces(sql)
}

const withoutSpaces = (sql: string) => sql.replace(/[ \t\n]+/g, '')
const stepsIn = (sql: string) =>
  sqlSteps(sqlStatements(sql))
    .map(({ text }) => text)
    .join('')

export class ChangeSet implements Part {
  readonly variant: string
  readonly checksum: string
  /** The properties that it uses: `${type}`. */
  private readonly placeholders = new Set<string>()

  /** `properties` has the values of each name, by their variant. */
  constructor(
    readonly name: string,
    private readonly node: Node,
    private readonly contents: Contents,
    private readonly properties: (name: string) => Map<string, string>,
  ) {
    this.variant = variantOf(node)
    const hash = createHash('sha1')
    for (const change of changesOf(node)) {
      const text = textOfChange(change, contents, withoutSpaces)
      hash.update(`${text}\0`)
      for (const [, used = ''] of text.matchAll(/\$\{([^{}]{1,200})\}/g)) this.placeholders.add(used)
    }
    this.checksum = hash.digest('hex')
  }

  editSince(old: this): Edit | undefined {
    const { line } = this.node
    if (this.valuesOf(/^(?:runOnChange|runAlways|alwaysRun)$/i).some((value) => /^true$/i.test(value))) return undefined
    const property = [...this.placeholders].find((name) => {
      const today = this.properties(name)
      return [...old.properties(name)].some(
        ([variant, value]) => !today.size || (today.get(variant) ?? value) !== value,
      )
    })
    if (property === undefined && this.checksum === old.checksum) return undefined

    const [released, valid] = [old.valuesOf(/^validCheckSums?$/), this.valuesOf(/^validCheckSums?$/)]
    const isAccepted = valid.some((sum) => /^(?:1:)?(?:any|all|\*)$/i.test(sum) || !released.includes(sum))
    if (!isAccepted) {
      const effect =
        property &&
        `The property ${quote(property)} has another value, so its checksum differs, and Liquibase will refuse to update an existing database`
      return { line, effect }
    }
    const effect =
      '`validCheckSum` lets an existing database start, but that will not run it again, and will differ from a new one'
    return property === undefined && isDeepStrictEqual(this.steps(), old.steps())
      ? { line, isRepair: true }
      : { line, effect }
  }

  private valuesOf(key: RegExp): string[] {
    return (this.node.children ?? []).filter(({ name }) => key.test(name)).map(({ value }) => value)
  }

  private steps(): string[] {
    const changes = changesOf(this.node).filter(({ name }) => !CHANGES_ROWS.test(name))
    return changes.map((change) => textOfChange(change, this.contents, stepsIn)).filter(Boolean)
  }
}
