// Runs the test of a database in this process, on releases that exist only in memory.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Snapshot } from '../../src/repository/snapshot.js'
import { kindOf } from '../../src/repository/repository.js'
import { openDatabaseTest } from '../../src/upgrade/database/index.js'
import { connected } from '../../src/upgrade/database/postgres/connection.js'
import { openSqlite } from '../../src/upgrade/database/sqlite/index.js'
import { GitStore } from '../support/git-store.js'
import { inScratch } from '../support/process.js'

export const ACCOUNTS = `CREATE TABLE account (id integer PRIMARY KEY, name text NOT NULL, mail text);
CREATE TABLE post (id integer PRIMARY KEY, account_id integer NOT NULL REFERENCES account ON DELETE CASCADE, title text);
`

function snapshotsOf(old, change) {
  const git = new GitStore()
  const folder = async (tree) =>
    new Map([...git.entriesOf(tree)].map(([name, { mode, sha }]) => [name, { kind: kindOf(mode), sha }]))
  const repository = {
    folder,
    root: (commit) => folder(git.objects.get(commit).tree),
    blob: async ({ sha }) => git.objects.get(sha).body,
  }
  return [git.commit([{ README: 'Example' }, old]), git.commit(change)].map((sha) => new Snapshot(repository, sha))
}

/** As an app would, by what commands are told. */
async function connect(session, { DATABASE_URL }, use) {
  if (session.upgrade.database === 'postgres') return connected(new URL(DATABASE_URL), use)
  return (await openSqlite(session)).database('live').open(use)
}

/**
 * `old` and `change` are edits of files. `next` is short for a new script, and `schema` for the first one.
 * A command is SQL here: `app` is what `migrate` runs in each release, and a list of them goes on after a failure.
 * `shown` turns the database's error into what the command prints. `look` is a query of the database that is left for `read` and `verify`.
 */
export function upgrade(database, spec) {
  const { schema = ACCOUNTS, next, tool = 'golang-migrate', migrations, app, write, keys, env = process.env } = spec
  const { old = { 'db/1_first.up.sql': schema }, change = next && { 'db/7_next.up.sql': next }, look } = spec
  const { shown = (words) => words } = spec
  return inScratch(async (scratch) => {
    const result = { findings: [], phases: [] }
    let test
    const side = (label, files, commands) => ({
      label,
      files,
      policy: async () => undefined,
      run: (phase) =>
        connect(session, test.variables, async ({ run }) => {
          let error
          for (const sql of [commands[phase]].flat()) error = await run(sql)
          const cause = error && shown(error.words)
          return { failure: error && { how: 'exited with 1', cause, evidence: [cause] } }
        }),
    })
    // Otherwise each trial runs twice.
    const known = !app && tool !== 'sqlx' && { 'foreign-keys': false }
    const [oldFiles, newFiles] = snapshotsOf(old, change)
    const session = {
      policy: { formats: { main: { migrations: { folder: ['db'], tool, ...migrations } } } },
      upgrade: { database, 'timeout-minutes': 1, migrate: app && 'app', write: write && 'write', ...known, ...keys },
      old: side('v1.0.0', oldFiles, { migrate: app?.old, write }),
      new: side('v1.1.0', newFiles, { migrate: app?.new }),
      env,
      scratch,
      state: join(scratch, 'state'),
      signal: new AbortController().signal,
      report: (findings) => result.findings.push(...findings),
      log: { timed: (title, work) => result.phases.push(title) && work(), hide: () => undefined },
      atEnd: [],
    }
    mkdirSync(session.state)
    try {
      test = await openDatabaseTest(session)
      await test.install()
      Object.assign(result, { migrated: await test.migrate(), ...test.counts })
      if (look) result.seen = await connect(session, test.variables, ({ select }) => select(look))
    } catch (thrown) {
      if (!thrown.finding) throw thrown
      result.findings.push(thrown.finding)
    } finally {
      for (const tidy of session.atEnd) await tidy()
    }
    return result
  })
}

/**
 * A row is a name, what `upgrade` takes, and the findings as `drift:account.phone risk`, each with its subject.
 * Then what else must hold: a text in a finding, or a function of the result.
 */
export function judges(database, rows) {
  test.each(rows.map(([name, spec, said, ...more]) => [name, { spec, said, more }]))(
    '%s',
    async (_, { spec, said, more }) => {
      const result = await upgrade(database, spec)
      const { findings } = result
      const told = findings.map(({ code, subject }) => [code.replace('upgrade.', ''), subject ?? []].flat().join(':'))
      const texts = findings.map(({ message, fix, evidence = [] }) => [message, fix, ...evidence].join('\n')).join('\n')
      expect(told.join(' ') === said ? said : `${told.join(' ')}\n${texts}`).toBe(said)
      for (const check of more) {
        if (typeof check === 'string') expect(texts).toContain(check)
        else check(result)
      }
    },
  )
}

export const has = (expected) => (result) => expect(result).toMatchObject(expected)
/** For a query whose one column is `n`. */
export const sees = (...values) => has({ seen: values.map((n) => ({ n })) })
export const rowsIn = (from) => `SELECT CAST(count(*) AS integer) AS n FROM ${from}`
