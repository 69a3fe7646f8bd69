// What `read` printed: whether it can show a loss at all, and what was lost.
import { finding } from '../checks/upgrade/codes.js'
import type { Finding } from '../report/report.js'
import { count, oneLine, quote, quoteSome } from '../text.js'
import { compareOutputs, type Comparison, type Difference } from './compare.js'
import { NoVerdict, type Side } from './session.js'

const DIFF_LINES = 6
const MOST_LOSSES = 1000
const KEEP_IT = 'Have this commit read what the previous release stored, or add a migration for it.'
const CANNOT_FAIL = 'so the test could not have failed.'

type Mask = (text: string) => string

function someOf(lines: string[], sign: string): string[] {
  const more = lines.length > DIFF_LINES ? [`${sign} … and ${lines.length - DIFF_LINES} more`] : []
  return [...lines.slice(0, DIFF_LINES).map((line) => `${sign} ${line}`), ...more]
}

export function diffOf(differences: Difference[], mask: Mask): string[] {
  const side = (key: 'was' | 'is') => differences.flatMap((difference) => difference[key] ?? [])
  return [...someOf(side('was'), '-'), ...someOf(side('is'), '+')].map((line) => oneLine(mask(line), 200))
}

export function assertToken(printed: Buffer, token: string, mask: Mask): void {
  if (printed.includes(token)) return
  const lines = mask(printed.toString()).split('\n', DIFF_LINES).filter(Boolean)
  throw new NoVerdict(
    `In the previous release, \`read\` did not print the \`UPGRADE_TOKEN\` that \`write\` was given (${token}), ${CANNOT_FAIL}`,
    'Have `write` store `$UPGRADE_TOKEN` as a value, and `read` print the stored values on standard output.',
    { evidence: lines.map((line) => oneLine(line, 200)) },
  )
}

export function assertStable(first: Buffer, second: Buffer, mask: Mask): void {
  const { lost, added } = compareOutputs(first, second)
  if (!lost.length && !added.length) return
  throw new NoVerdict(
    'In the previous release, two runs of `read` printed different things, so a loss could not be told from noise.',
    'Leave times, temporary paths and counters out of what `read` prints, or send them to standard error.',
    { evidence: diffOf([...lost, ...added], mask) },
  )
}

export function assertRanRelease({ name }: Side, printed: Buffer, withoutRelease: Buffer): void {
  if (compareOutputs(printed, withoutRelease).lost.length) return
  const release = name === 'old' ? 'the previous release' : 'this commit'
  throw new NoVerdict(
    `\`read\` printed the same in an emptied checkout. It ran no code of ${release}, ${CANNOT_FAIL}`,
    'Have `read` run what `setup` builds or installs inside the checkout, or have it select a release by `$UPGRADE_VERSION`. If `read` asks a server, start that in `migrate`.',
  )
}

/** The token differs from run to run, so a subject has `*` in its place. */
export function lossesOf({ lost, added, unit }: Comparison, token: string, mask: Mask): Finding[] {
  const listed = lost.slice(0, MOST_LOSSES).map((loss, at) => {
    const subject = mask(loss.subject.replaceAll(token, '*'))
    // A line that changed is one lost and one added, and nothing says which belong together.
    const shown = unit === 'line' && at === 0 ? [loss, ...added] : [loss]
    return finding('upgrade.lost', `After the upgrade, the ${unit} ${quote(subject)} ${loss.change}.`, KEEP_IT, {
      subject,
      evidence: diffOf(shown, mask),
    })
  })
  if (lost.length <= MOST_LOSSES) return listed
  const message = `${count(lost.length, unit)} differ. Only the first ${MOST_LOSSES} are listed, and can be waived.`
  const fix = `${KEEP_IT} If the loss is meant, have \`write\` make less state.`
  return [{ ...finding('upgrade.lost', message, fix), waivable: false }, ...listed]
}

export function describeComparison({ size, unit, lost, added }: Comparison, mask: Mask): string {
  const adds = added.length ? `, and added ${quoteSome(added.map(({ subject }) => mask(subject)))}` : ''
  return `The old \`read\` printed ${count(size, unit)}. The new one lost ${lost.length || 'none'}${adds}.`
}
