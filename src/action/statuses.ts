// The commit status that a tag ruleset requires, and each tag's record.
import { early, memo } from '../async.js'
import type { Target } from '../release/target.js'
import type { Client } from '../github/client.js'
import { readRecord, recordContext, writeStatus, type State } from '../github/records.js'
import { codesOf, errorFinding, type Report } from '../report/report.js'
import { headline } from '../report/wording.js'

const STATES = { pass: 'success', block: 'failure', error: 'error' } as const

const gateContext = ({ tagPrefix }: Target) =>
  tagPrefix && tagPrefix !== 'v' ? `release-gate (${tagPrefix})` : 'release-gate'

export class Statuses {
  private readonly recordAt: (commit: string) => (tag: string) => Promise<string | undefined>
  private pending?: Promise<void>

  constructor(
    private readonly client: Client,
    private readonly runUrl: string,
  ) {
    this.recordAt = memo((commit: string) => memo((tag: string) => early(readRecord(client, commit, tag))))
  }

  /** Reads the tag's record ahead of need. */
  expect(commit: string, tag: string): void {
    void this.recordAt(commit)(tag)
  }

  /** A run that dies from here on leaves `pending`, so its tag does not pass for a release. */
  begin(target: Target): void {
    this.pending = early(this.record(target, 'pending', 'The gate is judging this tag.'))
  }

  /** Returns the report as it stands once GitHub has taken, or refused, the result. */
  async finish(target: Target, report: Report): Promise<Report> {
    if (target.mode === 'preview' || !target.version) return report
    const failures = async (writes: (Promise<void> | undefined)[]) =>
      (await Promise.allSettled(writes.filter((write) => write !== undefined))).flatMap((result) =>
        result.status === 'rejected' ? errorFinding(result.reason) : [],
      )
    const words = (of: Report) =>
      [STATES[of.verdict], [headline(of), codesOf(of, 'block').join(', ')].filter(Boolean).join(': ')] as const
    const status = (of: Report) => this.post(target, gateContext(target), ...words(of))
    const withFailure = (of: Report, [failure]: Report['findings']): Report => {
      if (!failure) return of
      if (of.verdict === 'pass') return { ...of, verdict: 'error', findings: [failure, ...of.findings] }
      return {
        ...of,
        notices: [...of.notices, { text: `The status could not be set. ${failure.message} ${failure.fix}` }],
      }
    }

    const begun = await failures([this.pending])
    const result = report.verdict === 'pass' ? withFailure(report, begun) : report
    const final = withFailure(result, await failures([status(result), this.record(target, ...words(result))]))
    // The status may have gone through as a success while the record did not.
    if (final.verdict !== result.verdict) await failures([status(final)])
    return final
  }

  private async record(target: Target, state: State, text: string): Promise<void> {
    const { mode, commit, tag } = target
    if (mode !== 'release' || tag === undefined || (await this.recordAt(commit)(tag)) === 'success') return
    await this.post(target, recordContext(tag), state, text)
  }

  private async post({ commit }: Target, context: string, state: State, text: string): Promise<void> {
    await writeStatus(this.client, commit, { context, state, description: text, url: this.runUrl })
  }
}
