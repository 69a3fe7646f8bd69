// The values that `${name}` has in a change set.
import { unique } from '../../../../collections.js'
import { valueOf, type Node } from './changelog.js'

/** The definitions of a name, in each order in which Liquibase may come upon them. The first that applies wins. */
export type Properties = (name: string) => Node[][]

export const placeholdersIn = (text: string): string[] => text.match(/(?<=\$\{)[^{}]{1,200}(?=\})/g) ?? []

/** The contexts and labels that a change set or a property is for. */
export const contextOf = (node: Node): string =>
  ['context', 'contextFilter', 'labels'].flatMap((key) => valueOf(node, key) ?? []).join(' ')

/** `h2, mysql` or `!oracle` */
const databasesOf = (node: Node): string[] => valueOf(node, 'dbms')?.match(/!?\b(?!all\b)\w+/g) ?? []

function isFor(node: Node, database: string): boolean {
  const listed = databasesOf(node)
  return listed.includes(database) || listed.every((one) => one.startsWith('!') && one !== `!${database}`)
}

/** Whether the value differs for some database and context. One that is no longer provided for does not count. */
function differs(old: Node[], now: Node[], changeSet: Node): boolean {
  const all = [...old, ...now, changeSet]
  const databases = unique(['any other', ...all.flatMap(databasesOf).map((one) => one.replace('!', ''))])
  return databases
    .filter((database) => isFor(changeSet, database))
    .some((database) =>
      unique(all.map(contextOf)).some((context) => {
        const applies = (node: Node) => isFor(node, database) && [context, ''].includes(contextOf(node))
        const [was, is] = [old.find(applies), now.find(applies)]
        return was && is && valueOf(was, 'value') !== valueOf(is, 'value')
      }),
    )
}

/** The first of these names, or of those in their values, that the change set now reads otherwise. */
export function changedProperty(used: string[], old: Properties, now: Properties, changeSet: Node): string | undefined {
  // The set grows while it is walked.
  const names = new Set(used)
  for (const name of names) {
    const [before, after] = [old(name), now(name)]
    const isGone = before.flat().length > 0 && !after.flat().length
    if (isGone || before.some((order, at) => differs(order, after[at] ?? [], changeSet))) return name
    for (const node of before.flat()) for (const inner of placeholdersIn(valueOf(node, 'value') ?? '')) names.add(inner)
  }
  return undefined
}
