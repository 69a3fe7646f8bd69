// Names with plain values, as a `pattern`, a `key` or a `preset` gives them, and what became of them.
import { groupBy } from '../../collections.js'
import { locateNames } from '../../source/locate.js'
import { quote } from '../../text.js'
import { pairUp } from './pairs.js'
import type { Change, NameInFile, Reader, Selector } from './reader.js'

/** The values that `these` hold more often than `those`. */
function surplus(these: NameInFile[], those: NameInFile[]): NameInFile[] {
  const others = groupBy(those, ({ value }) => value)
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? [],
  )
}

export const placeOf = ({ name, file }: NameInFile): string => `${name}\0${file}`

/** Most names stay as they are, and pairing them all would take several times their memory. */
function touchedNames(before: NameInFile[], after: NameInFile[]): Set<string> {
  const unmet = new Map<string, NameInFile>()
  const touched = new Set<string>()
  for (const was of before) {
    if (unmet.has(was.name)) touched.add(was.name)
    unmet.set(was.name, was)
  }
  for (const { name, file, value } of after) {
    const was = unmet.get(name)
    if (was?.file === file && was.value === value) unmet.delete(name)
    else touched.add(name)
  }
  return new Set([...touched, ...unmet.keys()])
}

/** A name is followed in each file that has it. It may move to a file that did not have it. */
export function describeChanges(before: NameInFile[], after: NameInFile[], surface: string): Change[] {
  function change(kind: Change['kind'], name: NameInFile, is = name): Change {
    const values = `from ${quote(name.value ?? '')} to ${quote(is.value ?? '')}`
    const what = { added: 'was added', removed: 'was removed or renamed', changed: `changed ${values}` }[kind]
    const place = kind === 'removed' ? { file: name.file } : { file: is.file, line: is.line }
    return { kind, subject: name.name, name, why: `${quote(name.name)} of ${quote(surface)} ${what}`, place }
  }

  function changeWithin(was: NameInFile[], is: NameInFile[]): Change[] {
    const [lost, [gained]] = [surplus(was, is), surplus(is, was)]
    if (lost[0] && gained) return [change('changed', lost[0], gained)]
    const kept = new Set(is.map(({ value }) => value))
    const gone = lost.find(({ value }) => !kept.has(value))
    return gone ? [change('removed', gone)] : []
  }

  const touched = touchedNames(before, after)
  const isTouched = ({ name }: NameInFile) => touched.has(name)
  const { pairs, lost, gained } = pairUp(
    [...groupBy(before.filter(isTouched), placeOf).values()],
    [...groupBy(after.filter(isTouched), placeOf).values()],
    ([first]) => placeOf(first),
    (group) => JSON.stringify([group[0].name, group.map(({ value }) => value).sort()]),
    ([{ name }]) => name,
  )
  // A map is reported by the names in it.
  return [
    ...lost.flatMap(([name]) => (name.parent ? [] : change('removed', name))),
    ...pairs.flatMap(([was, is]) => changeWithin(was, is)),
    ...gained.flatMap(([name]) => (name.parent ? [] : change('added', name))),
  ]
}

export const nameReader = (selector: Pick<Selector, 'pattern' | 'key'>): Reader<NameInFile[]> => ({
  reads: () => true,
  read: async (file, text) => (await locateNames(file, text, selector)).map((name) => Object.assign(name, { file })),
  names: (found) => found.flat(),
  compare: (before, after, surface) => ({ changes: describeChanges(before.flat(), after.flat(), surface) }),
})
