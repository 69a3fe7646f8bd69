// The commit status that a tag ruleset requires, and each tag's record.
import type { Client } from '../github/client.js'
import { readRecordStates, recordContext, writeStatus, type State } from '../github/records.js'
import type { Target } from '../release/target.js'
import { codesOf, errorFinding, type Finding, type Report } from '../report/report.js'
import { headline } from '../report/wording.js'

const STATES = { pass: 'success', block: 'failure', error: 'error' } as const

const gateContext = ({ tagPrefix }: Target) =>
  tagPrefix && tagPrefix !== 'v' ? `release-gate (${tagPrefix})` : 'release-gate'

const describe = (report: Report) => [headline(report), codesOf(report, 'block').join(', ')].filter(Boolean).join(': ')

/** The tag that gets a record, if the target has one. */
const recordedTag = ({ mode, tag, predatesGate }: Target) => (mode === 'release' && !predatesGate ? tag : undefined)

const failureOf = (write: Promise<void>): Promise<Finding | undefined> => write.then(() => undefined, errorFinding)

/** A pass that GitHub does not know of is no pass. A block stays what it is. */
function afterFailure(report: Report, failure: Finding | undefined): Report {
  if (!failure) return report
  if (report.verdict === 'pass') return { ...report, verdict: 'error', findings: [failure, ...report.findings] }
  const notice = { text: `The status could not be set. ${failure.message} ${failure.fix}` }
  return { ...report, notices: [...report.notices, notice] }
}

export class Statuses {
  private begun?: Promise<Finding | undefined>

  /** `recordAtStart` gives a record as it stood when the run began. */
  constructor(
    private readonly client: Client,
    private readonly runUrl: string,
    private readonly recordAtStart: (commit: string, tag: string) => Promise<string | undefined>,
    private readonly mayBeRefused: (target: Target) => Promise<boolean>,
  ) {}

  /** A run that dies from here on leaves `pending`, so its tag does not pass for a release. */
  begin(target: Target): void {
    this.begun = failureOf(this.record(target, 'pending', 'The gate is judging this tag.'))
  }

  /** Returns the report as it stands once GitHub has taken, or refused, the result. */
  async finish(target: Target, judged: Report): Promise<Report> {
    if (target.mode === 'preview' || !target.version) return judged
    const failedToBegin = await this.begun
    const report = judged.verdict === 'pass' ? afterFailure(judged, failedToBegin) : judged
    const [statusFailure, recordFailure] = await Promise.all([
      failureOf(this.status(target, report)),
      failureOf(this.record(target, STATES[report.verdict], describe(report))),
    ])
    const final = afterFailure(report, statusFailure ?? recordFailure)
    // The status may have gone through as a success while the record did not.
    if (final.verdict !== report.verdict) await failureOf(this.status(target, final))
    return final
  }

  private async status(target: Target, report: Report): Promise<void> {
    if (target.prefixUnknown) return
    await this.write(target, gateContext(target), STATES[report.verdict], describe(report))
  }

  private async record(target: Target, state: State, description: string): Promise<void> {
    const tag = recordedTag(target)
    if (tag === undefined) return
    if (state !== 'success' && !(await this.mayBeRefused(target))) return
    const write = (value: State, text: string) => this.write(target, recordContext(tag), value, text)
    if (state === 'pending' || state === 'success') {
      if ((await this.recordAtStart(target.commit, tag)) !== 'success') await write(state, description)
      return
    }
    // Another run may have passed the tag meanwhile, and this run's `pending` may have landed on top of that.
    const states = await readRecordStates(this.client, target.commit, tag)
    if (!states.includes('success')) await write(state, description)
    else if (states[0] !== 'success') await write('success', 'Another run passed this tag.')
  }

  private write({ commit }: Target, context: string, state: State, description: string): Promise<void> {
    return writeStatus(this.client, commit, { context, state, description, url: this.runUrl })
  }
}
