// Names with plain values, as a `pattern`, a `key` or a `preset` gives them, and what became of them.
import { groupBy } from '../../collections.js'
import { locateNames } from '../../source/locate.js'
import { quote } from '../../text.js'
import { pairUp } from './pairs.js'
import type { Change, FileName, Reader, Way } from './reader.js'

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

const placeOf = ({ name, file }: FileName) => `${name}\0${file}`

/** A name is followed in each file that has it. It may move to a file that did not have it. */
export function changedNames(before: FileName[], after: FileName[]): NameChange[] {
  const { pairs, lost } = pairUp(
    [...groupBy(before, placeOf).values()],
    [...groupBy(after, placeOf).values()],
    ([first]) => placeOf(first),
    (group) => JSON.stringify([group[0].name, group.map(({ value }) => value).sort()]),
    ([{ name }]) => name,
  )
  return [
    ...lost.flatMap(([first]): NameChange[] => (first.parent ? [] : [{ kind: 'removed', before: first }])),
    ...pairs.flatMap(([was, is]) => changeWithin(was, is) ?? []),
  ]
}

export function describeChanges(before: FileName[], after: FileName[], surface: string): Change[] {
  return changedNames(before, after).map(({ kind, before: was, after: is }) => {
    const what = is ? `changed from ${quote(was.value ?? '')} to ${quote(is.value ?? '')}` : 'was removed or renamed'
    const place = is ? { file: is.file, line: is.line } : { file: was.file }
    return { kind, subject: was.name, was, why: `${quote(was.name)} of ${quote(surface)} ${what}`, place }
  })
}

export const nameReader = (way: Pick<Way, 'pattern' | 'key'>): Reader<FileName[]> => ({
  reads: () => true,
  read: async (file, text) => (await locateNames(file, text, way)).map((name) => ({ ...name, file })),
  names: (found) => found.flat(),
  changes: (before, after, surface) => describeChanges(before.flat(), after.flat(), surface),
})
