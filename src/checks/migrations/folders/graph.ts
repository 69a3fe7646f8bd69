// Histories in which each migration names those that it follows.
import { groupBy } from '../../../collections.js'
import type { Migration } from '../tools/tool.js'

export interface Graph {
  /** The squash that stands for a migration, or else the migration itself. */
  resolve: (id: string) => string
  /** Each migration's parents, once squashes have taken the place of what they replace. */
  parents: Map<string, Set<string>>
  /** The migrations that none follows. */
  heads: string[]
  /** The links to a parent that is not there. */
  dangling: { id: string; parent: string }[]
  /** One cycle, if there is any. */
  cycle: string[]
}

function resolverOf(migrations: Migration[]): (id: string) => string {
  const squashOf = new Map(migrations.flatMap(({ id, replaces = [] }) => replaces.map((old) => [old, id] as const)))
  return (id) => {
    const passed = new Set<string>()
    let last = id
    for (; squashOf.has(last) && !passed.has(last); last = squashOf.get(last) ?? last) passed.add(last)
    // The next question about any of them takes one step.
    for (const old of passed) squashOf.set(old, last)
    return last
  }
}

const linksOf = (parents: Graph['parents']) =>
  [...parents].flatMap(([id, own]) => [...own].map((parent) => ({ id, parent })))

/** Takes away migrations with no parent left until none can go. From any that stays, parents lead into a cycle. */
function findCycle(parents: Graph['parents']): string[] {
  const children = groupBy(linksOf(parents), ({ parent }) => parent)
  const waiting = new Map([...parents].map(([id, own]) => [id, new Set([...own].filter((one) => parents.has(one)))]))
  const free = [...waiting].filter(([, left]) => !left.size).map(([id]) => id)
  for (const parent of free) {
    waiting.delete(parent)
    for (const { id } of children.get(parent) ?? []) {
      const left = waiting.get(id)
      if (left?.delete(parent) && !left.size) free.push(id)
    }
  }
  const path = new Set<string>()
  let next = waiting.keys().next().value
  while (next !== undefined && !path.has(next)) {
    path.add(next)
    next = waiting.get(next)?.values().next().value
  }
  return [...path].slice([...path].indexOf(next ?? ''))
}

export function graphOf(migrations: Migration[]): Graph {
  const resolve = resolverOf(migrations)
  const parents = new Map<string, Set<string>>()
  for (const { id, parents: named } of migrations) {
    if (!named) continue
    const node = resolve(id)
    const own = parents.get(node) ?? new Set()
    // The links among the migrations that one squash replaces are no cycle.
    for (const parent of named) if (resolve(parent) !== node || parent === id) own.add(resolve(parent))
    parents.set(node, own)
  }
  const links = linksOf(parents)
  const followed = new Set(links.map(({ parent }) => parent))
  return {
    resolve,
    parents,
    heads: [...parents.keys()].filter((id) => !followed.has(id)),
    dangling: links.filter(({ parent }) => !parents.has(parent)),
    cycle: findCycle(parents),
  }
}

/** Every migration that these follow, directly or not, each with the one of these that leads to it. */
export function ancestorsOf({ parents }: Graph, ids: string[]): Map<string, string> {
  const found = new Map<string, string>()
  const pending = ids.map((id) => ({ id, origin: id }))
  for (const { id, origin } of pending) {
    for (const parent of parents.get(id) ?? []) {
      if (found.has(parent)) continue
      found.set(parent, origin)
      pending.push({ id: parent, origin })
    }
  }
  return found
}
