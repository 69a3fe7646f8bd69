// Migrating with the project's own command.
import { readdir } from 'node:fs/promises'
import { once } from '../../async.js'
import { noVerdict } from '../failures.js'
import type { Failure, Session } from '../session.js'
import { saveState } from '../state.js'
import type { Database, Engine, Wording } from './engine.js'
import type { Migrator, Refusal } from './migrator.js'

function refusalOf(failure: Failure | undefined, { own }: Wording): Refusal | undefined {
  if (!failure) return undefined
  const { how, cause, evidence } = failure
  // Knex, for one, says first that a file failed, and only then what the database said.
  const telling = [cause, ...evidence].find((line) => own.test(line)) ?? cause
  return { words: (how.startsWith('exited') && telling) || `it ${how}`, cause: 'statement', output: evidence }
}

/** The new `migrate` runs several times, so `UPGRADE_STATE` is put back each time, as the database is. */
export async function byCommand(session: Session, { wording }: Engine): Promise<Migrator> {
  const save = () => saveState(session.state, session.scratch)
  const [emptyState, oldState] = [await save(), once(save)]
  let setupMakesState = false

  async function migrate({ variables }: Database, isFresh: boolean) {
    const backToOld = await oldState()
    await (isFresh ? emptyState() : backToOld())
    // What the old `setup` left is gone now, and would be the wrong release's anyway.
    const failure = isFresh && setupMakesState && (await session.new.run('setup', variables))
    if (failure) throw noVerdict(session.new, 'setup', failure)
    return refusalOf(await session.new.run('migrate', variables), wording)
  }

  return {
    async installOld({ variables }) {
      setupMakesState = (await readdir(session.state)).length > 0
      return refusalOf(await session.old.run('migrate', variables), wording)
    },
    installNew: (database) => migrate(database, true),
    async upgrade(database) {
      const refusal = await migrate(database, false)
      return { refusals: refusal ? [refusal] : [] }
    },
  }
}
