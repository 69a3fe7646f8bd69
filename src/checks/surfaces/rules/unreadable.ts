// A surface that cannot be read guards nothing.
import { describeSearch } from '../../../source/locate.js'
import type { Finding } from '../../../report/report.js'
import { quote, quoteAll } from '../../../text.js'
import { describeProblem, NEEDS_WAIVER, placeIfCurrent } from '../../outcome.js'
import { finding } from '../codes.js'
import type { SideFacts } from '../compare.js'
import type { SurfaceFacts } from '../gather.js'
import type { Surface } from '../policy.js'
import { isWrittenForItsFiles } from '../reader.js'

function describeNothing({ spec, missing }: SurfaceFacts, { files }: SideFacts): string {
  const symbols = missing.length ? missing : spec.symbols
  if (!files) return 'matches no file'
  if (symbols?.every((symbol) => symbol.startsWith('@'))) return `has no type that is marked ${quoteAll(symbols, 'or')}`
  if (symbols) return `has no type, table or function called ${quoteAll(symbols, 'or')}`
  return `has no names for the ${spec.preset ? `preset ${quote(spec.preset)}` : describeSearch(spec)}`
}

function fixFor({ symbols, preset }: Surface, { problem }: SideFacts, at?: string): string {
  if (at && problem) return 'A past release cannot be mended. Compare the two yourself, then waive this.'
  if (at) return 'If the surface is new, give it `since` in the policy. If its files moved, list the old ones too.'
  if (symbols && problem)
    return `Write it more plainly, or guard it with a \`pattern\` in place of \`symbols\`. ${NEEDS_WAIVER}`
  if (symbols) return "Correct the surface's `symbols` or its `files`."
  if (preset) return "Correct the file, or make the surface's `files` hold all of the job's source and its constants."
  return "Correct the file, or the surface's `files` and its `pattern` or `key`."
}

function unreadable(surface: SurfaceFacts, side: SideFacts, at?: string): Finding {
  const [{ name, spec }, { problem }] = [surface, side]
  const line = at && problem?.line ? ` (line ${problem.line})` : ''
  const cause = problem ? describeProblem(problem) + line : `${quoteAll(spec.files)} ${describeNothing(surface, side)}`
  const message = `The surface ${quote(name)} cannot be read${at ? ` at ${quote(at)}` : ''}: ${cause}.`
  const details = { subject: name, ...placeIfCurrent(problem ?? {}, at) }
  return finding('surface.unreadable', message, fixFor(spec, side, at), details)
}

/** Whether the previous release may have had none of its names. With no policy there, its files may only have moved. */
function mayBeNew({ spec, previous }: SurfaceFacts): boolean {
  return previous?.hadPolicy === true && !(previous.hadSurface && isWrittenForItsFiles(spec))
}

/** `comparable` tells that its changes are real, and no effect of what could not be read. */
export function judgeReadability(surface: SurfaceFacts, tag?: string): { findings: Finding[]; comparable: boolean } {
  const { spec, before, after, missing, previous } = surface
  const blocked = (side: SideFacts, at?: string) => ({ findings: [unreadable(surface, side, at)], comparable: false })
  // Where no mistyped pattern can be the cause, the last name may go like any other.
  const mayBeEmpty = before.hasNames && !isWrittenForItsFiles(spec)
  if (after.problem || (!after.hasNames && !mayBeEmpty)) return blocked(after)

  const findings = missing.length ? [unreadable(surface, after)] : []
  // The first name is added like any other, and a dropped symbol may have been the only one.
  const hadNone = previous?.hadSurface === true && !isWrittenForItsFiles(spec) && surface.changes.length > 0
  if (!before.problem && (before.hasNames || hadNone)) return { findings, comparable: true }
  const isExcused = previous?.isBelowSince === true || (!before.problem && mayBeNew(surface))
  return isExcused ? { findings, comparable: false } : blocked(before, tag)
}
