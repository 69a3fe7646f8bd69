// Names with plain values, as a `pattern`, a `key` or a `preset` gives them, and what became of them.
import { groupBy } from '../../collections.js'
import { locateNames } from '../../source/locate.js'
import { quote } from '../../text.js'
import { pairUp } from './pairs.js'
import type { Change, NameInFile, Reader, Selector } from './reader.js'

export interface NameChange {
  kind: Change['kind']
  /** As the earlier release had it, unless it was added. */
  name: NameInFile
  after?: NameInFile
}

/** The values that `these` hold more often than `those`. */
function surplus(these: NameInFile[], those: NameInFile[]): NameInFile[] {
  const others = groupBy(those, ({ value }) => value)
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? [],
  )
}

function changeWithin(before: NameInFile[], after: NameInFile[]): NameChange | undefined {
  const [lost, [gained]] = [surplus(before, after), surplus(after, before)]
  if (lost[0] && gained) return { kind: 'changed', name: lost[0], after: gained }
  const kept = new Set(after.map(({ value }) => value))
  const gone = lost.find(({ value }) => !kept.has(value))
  return gone && { kind: 'removed', name: gone }
}

export const placeOf = ({ name, file }: NameInFile): string => `${name}\0${file}`

/** A name is followed in each file that has it. It may move to a file that did not have it. */
export function changedNames(before: NameInFile[], after: NameInFile[]): NameChange[] {
  const { pairs, lost, gained } = pairUp(
    [...groupBy(before, placeOf).values()],
    [...groupBy(after, placeOf).values()],
    ([first]) => placeOf(first),
    (group) => JSON.stringify([group[0].name, group.map(({ value }) => value).sort()]),
    ([{ name }]) => name,
  )
  // A map is reported by the names in it.
  const whole = (kind: Change['kind'], groups: [NameInFile, ...NameInFile[]][]) =>
    groups.flatMap(([name]) => (name.parent ? [] : { kind, name }))
  return [
    ...whole('removed', lost),
    ...pairs.flatMap(([was, is]) => changeWithin(was, is) ?? []),
    ...whole('added', gained),
  ]
}

export function describeChanges(before: NameInFile[], after: NameInFile[], surface: string): Change[] {
  return changedNames(before, after).map(({ kind, name, after: is = name }) => {
    const what = {
      added: 'was added',
      removed: 'was removed or renamed',
      changed: `changed from ${quote(name.value ?? '')} to ${quote(is.value ?? '')}`,
    }[kind]
    const place = kind === 'removed' ? { file: name.file } : { file: is.file, line: is.line }
    return { kind, subject: name.name, name, why: `${quote(name.name)} of ${quote(surface)} ${what}`, place }
  })
}

export const nameReader = (selector: Pick<Selector, 'pattern' | 'key'>): Reader<NameInFile[]> => ({
  reads: () => true,
  read: async (file, text) => (await locateNames(file, text, selector)).map((name) => ({ ...name, file })),
  names: (found) => found.flat(),
  compare: (before, after, surface) => ({ changes: describeChanges(before.flat(), after.flat(), surface) }),
})
