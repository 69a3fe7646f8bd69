// Reports of runs that ended before any check was judged.
import { errorFinding, type Finding, type Heading, type Report } from '../report/report.js'
import { CHECKS } from './index.js'

export const unjudgedReport = (verdict: 'block' | 'error', cause: Finding, why: string, heading: Heading): Report => ({
  verdict,
  ...heading,
  checks: CHECKS.map(({ title }) => ({ name: title, result: 'not checked', detail: why })),
  findings: [cause],
  notices: [],
})

export const errorReport = (thrown: unknown, heading: Heading): Report =>
  unjudgedReport('error', errorFinding(thrown), 'The gate stopped first.', heading)
