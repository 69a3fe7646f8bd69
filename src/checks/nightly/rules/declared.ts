// The one red that can pass: a refused update that the release announces, when nothing else blocks.
import type { Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { finding } from '../codes.js'

/** `doubt` says why the red may not be the only one. */
export function acceptDeclared(findings: Finding[], declaration: string, doubt: string | undefined): Finding[] {
  if (findings.some(({ code }) => code !== 'nightly.compatibility')) return findings
  if (doubt) {
    const fix = `The notes declare this, but ${doubt}, so it may not be the only red. Mend that, then run the nightly again.`
    return findings.map((found) => ({ ...found, fix }))
  }
  return findings.map(({ message, evidence, url }) =>
    finding(
      'nightly.declared',
      `${message} The notes declare this: ${quote(declaration)}`,
      'Make sure that operators see those steps before they update.',
      { evidence, url },
    ),
  )
}
