// Migrating with the project's own command.
import { readdir } from 'node:fs/promises'
import { need } from '../failures.js'
import type { Failure, Session, Side } from '../session.js'
import { saveState } from '../state.js'
import type { Engine, Wording } from './engine.js'
import type { Migrator, Refusal } from './migrator.js'

function refusalOf(failure: Failure | undefined, { own }: Wording): Refusal | undefined {
  if (!failure) return undefined
  const { how, cause, evidence } = failure
  // Knex, for one, says first that a file failed, and only then what the database said.
  const telling = [cause, ...evidence].find((line) => own.test(line)) ?? cause
  return { words: (how.startsWith('exited') && telling) || `it ${how}`, cause: 'statement', output: evidence }
}

/**
 * The command always works on the live database. The new one runs several times, so `UPGRADE_STATE` is put back each
 * time, as the database is.
 */
export async function byCommand(session: Session, { wording }: Engine): Promise<Migrator> {
  const migrateIn = async (side: Side) => refusalOf((await side.run('migrate')).failure, wording)
  const emptyState = await saveState(session)
  /** As the previous release left it. The fresh install comes before any upgrade, and saves it. */
  let oldState = emptyState
  let setupMakesState = false

  return {
    foreignKeys: session.upgrade['foreign-keys'],
    async installOld() {
      setupMakesState = (await readdir(session.state)).length > 0
      return migrateIn(session.old)
    },
    async installNew() {
      oldState = await saveState(session)
      await emptyState()
      // What the old `setup` left is gone now, and would be the wrong release's anyway.
      if (setupMakesState) await need(session.new, 'setup')
      return migrateIn(session.new)
    },
    async upgrade() {
      await oldState()
      const refusal = await migrateIn(session.new)
      return { refusals: refusal ? [refusal] : [] }
    },
  }
}
