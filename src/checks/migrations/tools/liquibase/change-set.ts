// What Liquibase's checksum covers of a change set, and which edits it lets pass.
import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { quote } from '../../../../text.js'
import { sqlStatements, sqlSteps } from '../../edits/sql.js'
import { replaceInLarge, type Edit } from '../../edits/text.js'
import type { Part } from '../tool.js'
import { childrenOf, textOf, unpacked, valueOf, type Node } from './changelog.js'
import { isRelative, plainPath } from './includes.js'
import { changedProperty, contextOf, placeholdersIn, type Properties } from './properties.js'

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

/** The file that a change reads. A relative one starts with `./`. */
export function fileOf(change: Node): string | undefined {
  const named = valueOf(change, /^load(?:Update)?Data$/.test(change.name) ? 'file' : 'path')
  return named && `${isRelative(change) ? './' : ''}${plainPath(named)}`
}

/** The text of each file that a changelog's changes read. */
export type Contents = Map<string | undefined, string>

/** `ofSql` says what counts of SQL. A script counts the same whether it is inline or in a file. */
function textOfChange(change: Node, contents: Contents, ofSql: (sql: string) => string): string {
  const { name, value, children = [] } = change
  const content = contents.get(fileOf(change))
  // Of a table of rows, neither comments nor empty lines count.
  if (name.startsWith('load') && content)
    return `${valueOf(change, 'tableName') ?? ''} ${content.replace(/^(?:#.*)?\n/gm, '')}`
  if (!/^(?:sql|sqlFile|createView|createProcedure)$/.test(name)) return name + textOf(change)
  const sql = content ?? children.find((child) => SQL_KEYS.test(child.name))?.value ?? value
  const others = children.filter((child) => !SQL_KEYS.test(child.name) && !NOT_IN_CHECKSUM.test(child.name))
  const attributes = textOf({ name, value: '', children: others })
  return name.startsWith('sql') ? attributes + ofSql(sql) : name + attributes + withoutSpaces(sql)
}

const withoutSpaces = (sql: string) => replaceInLarge(sql, /[ \t\n]+/g, '')
const stepsIn = (sql: string) =>
  sqlSteps(sqlStatements(sql))
    .map(({ text }) => text)
    .join('')

/** Formatted SQL may write the key in any case. */
const runsAgain = ({ name, value }: Node) => /^(?:runOnChange|runAlways|alwaysRun)=true$/i.test(`${name}=${value}`)
const validSumsOf = (node: Node) =>
  [...childrenOf(node, 'validCheckSum'), ...childrenOf(node, 'validCheckSums')].map(({ value }) => value)

export class ChangeSet implements Part {
  readonly variant: string
  readonly checksum: string
  private readonly usesProperties: boolean

  constructor(
    readonly name: string,
    private readonly packed: Node,
    private readonly contents: Contents,
    private readonly properties: Properties,
  ) {
    const node = unpacked(packed)
    const texts = this.textsOf(node)
    this.variant = `${valueOf(node, 'dbms') ?? ''} ${contextOf(node)}`.trim()
    this.checksum = texts.reduce((hash, text) => hash.update(text).update('\0'), createHash('sha1')).digest('base64')
    this.usesProperties = texts.some((text) => text.includes('${'))
  }

  editSince(old: this): Edit | undefined {
    const isSame = this.checksum === old.checksum
    if (isSame && !this.usesProperties) return undefined
    const node = unpacked(this.packed)
    const { line } = node
    if (node.children?.some(runsAgain)) return undefined
    const used = this.textsOf(node).flatMap(placeholdersIn)
    const property = changedProperty(used, old.properties, this.properties, node)
    if (property === undefined && isSame) return undefined

    const released = validSumsOf(unpacked(old.packed))
    const isAccepted = validSumsOf(node).some((sum) => /^(?:1:)?(?:any|all|\*)$/i.test(sum) || !released.includes(sum))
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

  private textsOf(node: Node): string[] {
    return changesOf(node).map((change) => textOfChange(change, this.contents, withoutSpaces))
  }

  private steps(): string[] {
    const changes = changesOf(unpacked(this.packed)).filter(({ name }) => !CHANGES_ROWS.test(name))
    return changes.map((change) => textOfChange(change, this.contents, stepsIn)).filter(Boolean)
  }
}
