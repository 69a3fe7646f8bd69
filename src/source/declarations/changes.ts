// What became of a surface's symbols between two commits.
import { groupBy } from '../../collections.js'
import { quote, series } from '../../text.js'
import { differences, type Difference } from './differences.js'
import { pairUp } from '../../checks/surfaces/pairs.js'
import type { Change, FileName } from '../../checks/surfaces/reader.js'
import type { Layout } from './symbols.js'

/** What one file declares under one name: a type, or overloads, or a variant for each platform. */
type Variants = [Layout, ...Layout[]]

const MOST_DIFFERENCES = 3

const fingerprint = ({ body, traits, members }: Layout) =>
  body ?? [...traits, ...members.map(({ text }) => text)].join('\n')

/** The parts of a partial class have no order, so they are given one that no file's name decides. */
function joinParts(parts: Variants): Layout {
  const sorted = parts.toSorted((a, b) => ((a.members[0]?.name ?? '') < (b.members[0]?.name ?? '') ? -1 : 1))
  const traits = [...new Set(parts.flatMap((part) => part.traits))].sort()
  return { ...parts[0], traits, members: sorted.flatMap(({ members }) => members) }
}

function variantsOf(layouts: Layout[]): Variants[] {
  const groups = groupBy(layouts, ({ partial, file, fullName }) => `${partial ? '' : file}\0${fullName}`)
  return [...groups.values()].map((group) => (group[0].partial ? [joinParts(group)] : group))
}

function amongVariants(before: Variants, after: Variants): Difference[] {
  const { pairs, lost, gained } = pairUp(before, after, fingerprint, () => '')
  const other = (layout: Layout) => (layout.kind === 'function' ? 'an overload' : 'a second declaration')
  return [
    ...pairs.flatMap(([was, is]) => differences(was, is)),
    ...gained.map((layout) => ({ ...layout, text: `gained ${other(layout)}` })),
    ...lost.map((layout) => ({ ...after[0], text: `lost ${other(layout)}` })),
  ]
}

/** A symbol has no value to speak of, but that it may be marked as deprecated. */
export const nameOf = ({ fullName, file, line, deprecated }: Layout): FileName => ({
  name: fullName,
  value: deprecated ? 'deprecated' : 'declared',
  file,
  line,
})

function change(kind: Change['kind'], layout: Layout, what: string, place: Change['place']): Change {
  return { kind, subject: layout.name, was: nameOf(layout), why: `${quote(layout.name)} ${what}`, place }
}

/** A symbol is followed in each place that has it. It may move to a file or a namespace that did not have it. */
export function changedLayouts(before: Layout[], after: Layout[]): Change[] {
  const { pairs, lost } = pairUp(
    variantsOf(before),
    variantsOf(after),
    ([{ file, fullName }]) => `${file}\0${fullName}`,
    (variants) => `${variants[0].name}\0${variants.map(fingerprint).join('\0')}`,
    ([{ name, fullName }]) => `${name}\0${fullName}`,
    ([{ name }]) => name,
  )
  const changed = pairs.flatMap(([was, is]) => {
    const found = amongVariants(was, is)
    const what = series(
      found.map(({ text }) => text),
      MOST_DIFFERENCES,
    )
    return found[0] ? change('changed', was[0], what, { file: found[0].file, line: found[0].line }) : []
  })
  // A base or an alias that is gone shows as a change in the type that named it, unless it only moved.
  const removed = lost.filter(([{ symbols }]) => symbols.length > 0)
  return [
    ...changed,
    ...removed.map(([layout]) => change('removed', layout, 'was removed or renamed', { file: layout.file })),
  ]
}
