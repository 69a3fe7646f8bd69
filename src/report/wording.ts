// Sentences that more than one renderer shows.
import { count, oneLine, quote, short } from '../text.js'
import type { Finding, Report } from './report.js'

export function headline({ verdict, mode, tag, findings }: Report): string {
  const what = mode === 'preview' || !tag ? 'this change' : quote(tag)
  const faults = count(findings.filter(({ severity }) => severity === 'block').length, 'fault')
  if (verdict === 'error') return `Error: ${what} could not be checked`
  if (verdict === 'block') return `Blocked: ${what} has ${faults}`
  return `Passed: ${what} ${{ release: 'may be released', candidate: 'may be tagged', preview: 'breaks no rule' }[mode ?? 'preview']}`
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

/** A line for the policy's `waivers`, where the finding can have one. */
export function waiverFor(
  { code, subject, severity, waivable }: Finding,
  { version, leastTag }: Report,
): string | undefined {
  if (subject === undefined || severity !== 'block' || !waivable) return undefined
  const release = version ?? /\d+\.\d+\.\d+$/.exec(leastTag ?? '')?.[0] ?? 'VERSION'
  const name = /^[a-z][\w./-]*$/i.test(subject) ? subject : JSON.stringify(subject)
  return oneLine(`- { version: ${release}, code: ${code}, subject: ${name}, reason: WHY }`, 2000)
}
