// What became of a surface's names between two commits.
import { groupBy } from '../../collections.js'
import type { Name } from '../../readers/structured.js'

export interface FileName extends Name {
  file: string
}

export interface NameChange {
  kind: 'removed' | 'changed'
  before: FileName
  after?: FileName
}

/** The values that `these` hold more often than `those`. */
function surplus(these: FileName[], those: FileName[]): FileName[] {
  const others = groupBy(those, ({ value }) => value)
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? [],
  )
}

function changeWithin(before: FileName[], after: FileName[]): NameChange | undefined {
  const [lost, [gained]] = [surplus(before, after), surplus(after, before)]
  if (lost[0] && gained) return { kind: 'changed', before: lost[0], after: gained }
  const kept = new Set(after.map(({ value }) => value))
  const gone = lost.find(({ value }) => !kept.has(value))
  return gone && { kind: 'removed', before: gone }
}

/** A name is followed in each file that has it. It may move to a file that did not have it. */
export function changedNames(before: FileName[], after: FileName[]): NameChange[] {
  const now = groupBy(after, ({ name }) => name)
  return [...groupBy(before, ({ name }) => name)].flatMap(([name, places]) => {
    const [was, is] = [groupBy(places, ({ file }) => file), groupBy(now.get(name) ?? [], ({ file }) => file)]
    const arrivals = [...is].filter(([file]) => !was.has(file)).map(([, group]) => group)
    return [...was].flatMap(([file, group]): NameChange | NameChange[] => {
      const unchanged = () =>
        Math.max(
          0,
          arrivals.findIndex((arrival) => !changeWithin(group, arrival)),
        )
      const current = is.get(file) ?? arrivals.splice(unchanged(), 1)[0]
      if (current) return changeWithin(group, current) ?? []
      return group[0].parent ? [] : [{ kind: 'removed', before: group[0] }]
    })
  })
}
