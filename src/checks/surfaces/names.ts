// Names with plain values, as a `pattern`, a `key` or a `preset` gives them, and what became of them.
import { groupBy } from '../../collections.js'
import { locateNames } from '../../source/locate.js'
import type { Name } from '../../source/structured.js'
import { quote } from '../../text.js'
import { pairUp } from '../../pairing.js'
import type { Change, Reader, Selector } from './reader.js'

/** The values that `these` hold more often than `those`. */
function surplus(these: Name[], those: Name[]): Name[] {
  const others = groupBy(those, ({ value }) => value)
  return [...groupBy(these, ({ value }) => value)].flatMap(
    ([value, group]) => group[others.get(value)?.length ?? 0] ?? [],
  )
}

export const placeOf = ({ name, file }: Name): string => `${name}\0${file}`

/** Most names stay as they are, and near their place. So both lists are walked together, and few wait for a partner. */
function touchedNames(before: Name[], after: Name[]): Set<string> {
  const unmet = new Map<string, { name: string; count: number }>()
  function meet(one: Name | undefined, step: number): void {
    if (!one) return
    const key = JSON.stringify([one.name, one.file, one.value])
    const count = (unmet.get(key)?.count ?? 0) + step
    if (count) unmet.set(key, { name: one.name, count })
    else unmet.delete(key)
  }
  for (let at = 0; at < before.length || at < after.length; at++) {
    meet(before[at], 1)
    meet(after[at], -1)
  }
  return new Set([...unmet.values()].map(({ name }) => name))
}

/** A name is followed in each file that has it. It may move to a file that did not have it. */
export function describeChanges(before: Name[], after: Name[], surface: string): Change[] {
  function change(kind: Change['kind'], name: Name, is = name): Change {
    const values = `from ${quote(name.value ?? '')} to ${quote(is.value ?? '')}`
    const what = { added: 'was added', removed: 'was removed or renamed', changed: `changed ${values}` }[kind]
    const place = kind === 'removed' ? { file: name.file } : { file: is.file, line: is.line }
    return { kind, subject: name.name, name, why: `${quote(name.name)} of ${quote(surface)} ${what}`, place }
  }

  function changeWithin(was: Name[], is: Name[]): Change[] {
    const [lost, [gained]] = [surplus(was, is), surplus(is, was)]
    if (lost[0] && gained) return [change('changed', lost[0], gained)]
    const kept = new Set(is.map(({ value }) => value))
    const gone = lost.find(({ value }) => !kept.has(value))
    return gone ? [change('removed', gone)] : []
  }

  const touched = touchedNames(before, after)
  const isTouched = ({ name }: Name) => touched.has(name)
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

export const nameReader = (selector: Pick<Selector, 'pattern' | 'key'>): Reader<Name[]> => ({
  reads: () => true,
  read: (file, text) => locateNames(file, text, selector),
  names: (found) => found.flat(),
  compare: (before, after, surface) => ({ changes: describeChanges(before.flat(), after.flat(), surface) }),
})
