// Sentences that more than one renderer shows.
import { inFlowStyle, REASON_TO_FILL_IN, subjectsOf } from '../policy/waiver-text.js'
import { count, oneLine, quote, short } from '../text.js'
import { MANY, type Shown } from './shorten.js'
import { isBlock, type Finding, type Report } from './report.js'

export function headline({ verdict, mode, tag, findings, emergency }: Report): string {
  const what = mode === 'preview' || !tag ? 'this change' : quote(tag)
  const faults = count(findings.filter(isBlock).length, 'fault')
  if (verdict === 'error') return `Error: ${what} could not be checked`
  if (verdict === 'block') return `Blocked: ${what} has ${faults}`
  const may = { release: 'may be released', candidate: 'may be tagged', preview: 'breaks no rule' }[mode ?? 'preview']
  return `Passed: ${what} ${may}${emergency ? ', with no proof: the nightly was waived' : ''}`
}

export function context({ mode, commit, previousTag, requiredBump, leastTag, verdict }: Report): string {
  const kind = { release: 'Release', candidate: 'Candidate', preview: 'Preview' }[mode ?? 'release']
  if (!commit || !mode) return ''
  const against = previousTag
    ? `, compared with ${quote(previousTag)}`
    : requiredBump
      ? ', with no earlier release'
      : ''
  const needs = mode === 'preview' && verdict !== 'error' && leastTag && requiredBump !== 'patch'
  const next = needs ? ` The next release needs a ${requiredBump ?? ''} bump: ${quote(leastTag)} or later.` : ''
  return `${kind} at ${quote(short(commit))}${against}.${next}`
}

export const placeOf = ({ file, line }: Finding): string => (file ? oneLine(file) + (line ? `:${line}` : '') : '')

/** For several findings that are shown as one: the first few, each as its place and its message. */
export function examplesOf({ alike = [] }: Shown): string[] {
  const lines = alike.slice(0, MANY).map((one) => (one.file ? `${quote(placeOf(one))}: ${one.message}` : one.message))
  return alike.length > MANY ? [...lines, `And ${alike.length - MANY} more, which the JSON report lists.`] : lines
}

/** How to waive a finding that blocks: a command, a line for the policy's `waivers`, or either. */
export function waysToWaive(shown: Shown, { waive }: Report): { command?: string; line?: string } {
  const { code, alike, waivable } = shown
  if (!waivable || !isBlock(shown)) return {}
  if (alike && waive) return { command: waive }
  return {
    command: waive,
    line: `- ${inFlowStyle({ code, subject: subjectsOf(alike ?? [shown]), reason: REASON_TO_FILL_IN })}`,
  }
}
