// Says in a few words how one declaration differs from its earlier self.
import { oneLine, quote } from '../../../text.js'
import { pairUp } from '../../../pairing.js'
import type { Layout } from './layouts.js'

export interface Edit {
  /** Continues a sentence that starts with the declaration's name. */
  text: string
  file: string
  line: number
}

type Member = Layout['members'][number]

const MOST_SHOWN = 160
const shown = (text: string) => quote(oneLine(text, MOST_SHOWN))
const at = ({ file, line }: Layout | Member, text: string): Edit => ({ text, file, line })

/** Two long texts are shown from just before where they part. */
function fromAndTo(before: string, after: string): string {
  let common = 0
  while (common < before.length && before[common] === after[common]) common++
  const start = common > MOST_SHOWN / 2 ? common - MOST_SHOWN / 4 : 0
  const from = (text: string) => shown(start ? `…${text.slice(start)}` : text)
  return `${from(before)} to ${from(after)}`
}

function inTraits(before: Layout, after: Layout): Edit[] {
  const [was, is] = [before.traits.join(' '), after.traits.join(' ')]
  if (was === is) return []
  const lost = before.traits.filter((trait) => !after.traits.includes(trait)).join(' ')
  const gained = after.traits.filter((trait) => !before.traits.includes(trait)).join(' ')
  if (lost && !gained) return [at(after, `lost ${shown(lost)}`)]
  if (gained && !lost) return [at(after, `gained ${shown(gained)}`)]
  return [at(after, `changed ${fromAndTo(lost || was, gained || is)}`)]
}

function inMember(before: Member, after: Member): Edit[] {
  if (before.text !== after.text) return [at(after, `changed ${fromAndTo(before.text, after.text)}`)]
  const hint = before.hints?.annotated && after.hints?.annotated ? 'annotated' : 'assigned'
  const [was, is] = [before.hints?.[hint], after.hints?.[hint]]
  return was && is && was !== is ? [at(after, `changed ${quote(after.text)} from ${fromAndTo(was, is)}`)] : []
}

function inMembers(before: Layout, after: Layout, mayAppend: boolean): Edit[] {
  const { pairs, lost, gained } = pairUp(
    before.members,
    after.members,
    ({ text }) => text,
    ({ name }) => name,
  )
  const isNew = new Set(gained)
  const kept = after.members.filter((member) => !isNew.has(member))

  const added: Edit[] = []
  let next: Member | undefined
  for (const member of after.members.toReversed()) {
    const isFree = mayAppend && after.kind === 'enum' && before.kind !== 'type' && !next && !lost.length
    if (!isNew.has(member)) next = after.unordered ? undefined : member
    else if (!isFree) added.push(at(member, `gained ${shown(member.text)}${next ? ` before ${shown(next.name)}` : ''}`))
  }
  const movedAt = pairs.findIndex(([, member], place) => member !== kept[place])
  const [early, late] = [kept[movedAt], pairs[movedAt]?.[1]]
  return [
    ...added.reverse(),
    ...lost.map((member) => at(after, `lost ${shown(member.text)}`)),
    ...pairs.flatMap(([was, is]) => inMember(was, is)),
    ...(early && late && !after.unordered ? [at(early, `moved ${shown(early.name)} before ${shown(late.name)}`)] : []),
  ]
}

/** The first run of lines that one body has and the other lacks. */
function inBody(before: Layout, after: Layout): Edit[] {
  const [was, is] = [before.members, after.members]
  if (before.code === after.code) return []
  let [start, tail] = [0, 0]
  while (start < was.length && was[start]?.text === is[start]?.text) start++
  const room = Math.min(was.length, is.length) - start
  while (tail < room && was.at(-1 - tail)?.text === is.at(-1 - tail)?.text) tail++
  const middle = (lines: Member[]) =>
    lines
      .slice(start, lines.length - tail)
      .map(({ text }) => text)
      .join(' ')
  const [lost, gained, place] = [middle(was), middle(is), is[start] ?? after]
  if (!lost) return [at(place, `gained ${shown(gained)}`)]
  return [at(place, gained ? `changed ${fromAndTo(lost, gained)}` : `lost ${shown(lost)}`)]
}

function inLayout(before: Layout, after: Layout, mayAppend: boolean): Edit[] {
  const isCode = before.kind === 'function' || after.kind === 'function'
  return [...(isCode ? inBody(before, after) : inMembers(before, after, mayAppend)), ...inTraits(before, after)]
}

/** Each list has the layouts of one name. `mayAppend` tells that an enum may gain members at its end. */
export function editsOf(before: Layout[], after: Layout[], mayAppend: boolean): Edit[] {
  const { pairs, lost, gained } = pairUp(
    before,
    after,
    ({ text }) => text,
    () => '',
  )
  const other = ({ kind, members, traits }: Layout, which: string) => {
    const contents = [...members.map(({ text }) => text), ...traits].join(', ')
    return kind === 'function' ? 'an overload' : `${which} declaration, ${shown(`(${contents})`)}`
  }
  return [
    ...pairs.flatMap(([was, is]) => inLayout(was, is, mayAppend)),
    ...gained.map((layout) => at(layout, `gained ${other(layout, 'another')}`)),
    ...lost.map((layout) => at(after[0] ?? layout, `lost ${other(layout, 'its other')}`)),
  ]
}
