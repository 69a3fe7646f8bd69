// The databases that start empty: the previous release's, and a fresh one of this commit.
import type { Finding } from '../../report/report.js'
import { quote } from '../../text.js'
import { NoVerdict } from '../session.js'
import { storedTables } from './catalogue.js'
import type { Database, Engine } from './engine.js'
import { assertIsAboutMigrations, oldDoesNotInstall, refused } from './rules/refusals.js'
import { contentsOf, readContents, save, type Contents, type Parts, type Saved } from './trial.js'

interface Installed extends Saved {
  /** What a fresh install of this commit holds, where a rehearsal has shown that. */
  rehearsed?: Contents
}

/**
 * A fresh install of most releases runs the previous release's scripts, and then those of the upgrade. So a rehearsal of
 * the latter at the end of the old install stands for it, and for the upgrade with no rows. One trial is left, which
 * needs no copy of the database, unless a command has been there first.
 */
export function rehearsalFor({ session: { upgrade }, engine, migrator }: Parts): Engine['rehearse'] {
  const hasCommandsFirst = upgrade.setup ?? upgrade.write ?? upgrade.read
  return migrator.scripts?.isLikeFresh && !hasCommandsFirst ? engine.rehearse : undefined
}

/** The first trial finds the live database as it was installed. A later one installs it again. */
function restoreByInstalling({ migrator, live }: Parts): Saved['restore'] {
  let isUsed = false
  return async () => {
    if (isUsed) await live.reset().then(() => migrator.installOld?.())
    isUsed = true
  }
}

export async function installOld(parts: Parts): Promise<Installed> {
  const { session, engine, migrator, live } = parts
  const rehearse = rehearsalFor(parts)
  let rehearsed: Contents | undefined
  const refusal = await migrator.installOld?.(async (connection) => {
    rehearsed = await rehearse?.(connection, migrator.scripts?.pending ?? [], () => readContents(parts, connection))
  })
  if (refusal) {
    assertIsAboutMigrations(refusal, engine, migrator)
    throw oldDoesNotInstall(refusal, session.old.label)
  }
  const contents = await contentsOf(parts, live)
  if (!storedTables(contents.catalogue).length) {
    const mend = migrator.scripts
      ? 'If that release had another tool, set `upgrade.migrate`.'
      : 'Make `upgrade.migrate` use the database in `DATABASE_URL`.'
    throw new NoVerdict(
      `The previous release, ${quote(session.old.label)}, made no table, so the test could not have failed.`,
      `${mend} If that release is broken, list it under \`withdrawn\`.`,
    )
  }
  return { ...contents, rehearsed, restore: rehearse ? restoreByInstalling(parts) : await save(parts, 'installed') }
}

type Fresh = { fresh: Contents; failure?: undefined } | { fresh?: undefined; failure: Finding }

export async function installFresh(parts: Parts, database: Database): Promise<Fresh> {
  await database.reset()
  const refusal = await parts.migrator.installNew(database)
  if (!refusal) return { fresh: await contentsOf(parts, database) }
  assertIsAboutMigrations(refusal, parts.engine, parts.migrator)
  return { failure: refused(refusal, 'on a fresh install') }
}
