// The oldest version that a format's code still reads, in the judged commit and in the previous release.
import { compareFormatVersions, type FormatVersion } from '../../format-version.js'
import { quote } from '../../text.js'
import type { Demand } from '../outcome.js'
import type { Value } from '../values.js'

export interface Oldest {
  format: string
  current: Value
  previous?: FormatVersion
  /** The previous release's policy did not have the format, so nothing shows whether it had promised more. */
  isAssumed: boolean
}

/** Whether a version lies below the oldest, so that its steps and golden files may go. */
export function isRetired(version: FormatVersion | undefined, oldest?: Oldest): boolean {
  const least = oldest?.current.value
  return version !== undefined && least !== undefined && compareFormatVersions(version, least) < 0
}

const breaking = ({ format, current }: Oldest): Demand => ({
  bump: 'breaking',
  needsEntry: true,
  why: `${quote(format)} no longer reads versions below ${current.value ?? ''}`,
  ...(!current.problem && { file: current.file, line: current.line }),
})

const isRaised = (oldest: Oldest) => oldest.previous === undefined || isRetired(oldest.previous, oldest)

export const raiseDemand = (oldest: Oldest): Demand[] => (isRaised(oldest) ? [breaking(oldest)] : [])

/** For a release that deletes what is retired. Where a raise cannot be seen, that is the break. */
export const retirementDemand = (oldest?: Oldest): Demand[] =>
  oldest?.isAssumed && !isRaised(oldest) ? [breaking(oldest)] : []
