// A migration that fails with no generated row to blame: it blocks, unless it says nothing about the migrations.
import { finding } from '../../../checks/upgrade/codes.js'
import type { Details, Finding } from '../../../report/report.js'
import { quote } from '../../../text.js'
import { NoVerdict } from '../../session.js'
import type { Engine } from '../engine.js'
import type { Migrator, Refusal } from '../migrator.js'
import { SET_MIGRATE } from '../scripts/folder.js'
import { placeOf } from './change.js'

export const wordsOf = ({ words, output = [] }: Refusal): string => [words, ...output].join('\n')

export const detailsOf = ({ statement, output }: Refusal): Details =>
  statement ? placeOf(statement) : { evidence: output }

/** `when` continues "fails", as in "on a fresh install". */
export const fails = ({ statement, words }: Refusal, when: string): string =>
  `${quote(statement?.file ?? 'migrate')} fails ${when}: ${quote(words)}.`

export function assertIsAboutMigrations(refusal: Refusal, { wording }: Engine, { scripts }: Migrator): void {
  const noVerdict = (when: string, fix: string) => new NoVerdict(fails(refusal, when), fix, detailsOf(refusal))
  if (refusal.cause === 'server' || wording.lacks.test(wordsOf(refusal)))
    throw noVerdict('because of how the database is set up', wording.toProvide)
  if (refusal.cause !== 'statement') return
  if (refusal.statement?.placeholders.length) throw noVerdict('with `1` for its placeholders', SET_MIGRATE)
  if (scripts?.code) throw noVerdict(`without the folder's code, such as ${quote(scripts.code)}`, SET_MIGRATE)
}

export function oldDoesNotInstall(refusal: Refusal, release: string): NoVerdict {
  const otherwise = refusal.statement
    ? `If its scripts need something that the app makes first: ${SET_MIGRATE}`
    : 'Otherwise make `upgrade.migrate` work in both releases.'
  return new NoVerdict(
    fails(refusal, `on a fresh install of the previous release, ${quote(release)}`),
    `If that release is broken, list it under \`withdrawn\` in the policy. ${otherwise}`,
    detailsOf(refusal),
  )
}

/** It cannot be waived. */
export const refused = (refusal: Refusal, when: string): Finding =>
  finding('upgrade.refused', fails(refusal, when), 'Mend the migration, so that it runs there.', detailsOf(refusal))
