// The order of the phases, with functions for commands. Each gets the state, a file, and returns what it prints.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Log } from '../../src/upgrade/log.js'
import { runPhases } from '../../src/upgrade/phases.js'
import { inScratch } from '../support/process.js'

const TOKEN = '123456789'
const STORE = { write: (file) => writeFileSync(file, `ann=${TOKEN}`), read: (file) => readFileSync(file) }

/** `bare` is what `read` does without the release. Returns the codes with their messages, or else what was compared. */
const run = ({ bare = () => '', database, ...commands }) =>
  inScratch(async (scratch) => {
    const [state, upgrade, findings] = [join(scratch, 'state'), { ...STORE, ...commands }, []]
    const call = (command, name) => Buffer.from(command?.(join(state, 'data'), name) ?? '')
    const side = (name) => ({
      name,
      label: name,
      async run(phase) {
        try {
          return { printed: call(upgrade[phase], name) }
        } catch ({ message }) {
          return { failure: { how: 'exited with 1', cause: message } }
        }
      },
    })
    const session = {
      upgrade,
      old: side('old'),
      new: side('new'),
      state,
      scratch,
      signal: new AbortController().signal,
      log: new Log({ write: () => undefined }),
      report: (found) => findings.push(...found) > 0,
    }
    const workspace = { token: TOKEN, checkOut() {}, readWithoutRelease: async ({ name }) => call(bare, name) }
    mkdirSync(state)
    const compared = await runPhases({ session, workspace, database }).catch(
      (thrown) => void findings.push(thrown.finding),
    )
    return findings.map(({ code, message }) => `${code}: ${message}`).join('\n') || compared
  })

const consume = (file) => [readFileSync(file), rmSync(file)][0]
const counting =
  (count = 0) =>
  (file) =>
    `${readFileSync(file)}\n${count++}`
const onlyIn = (side, command) => (file, name) => (name === side ? command(file) : '')
const fail = () => readFileSync('')
const PASSES = /^The old `read` printed 1 line. The new one lost none.$/

test.each([
  [
    'a read that empties the state',
    { read: consume, verify: (file) => expect(() => readFileSync(file)).toThrow() },
    PASSES,
  ],
  ['a read without the release that empties it', { bare: (file) => rmSync(file), verify: STORE.read }, PASSES],
  ['no token', { read: () => 'ann=0' }, /^upgrade.no-verdict: .* did not print/],
  ['a read that differs', { read: counting() }, /^upgrade.no-verdict: .* two runs/],
  [
    'an old read of the bare state',
    { bare: onlyIn('old', STORE.read) },
    /^upgrade.no-verdict: .* no code of the previous/,
  ],
  ['a new one', { read: consume, bare: onlyIn('new', STORE.read) }, /^upgrade.no-verdict: .* no code of this commit/],
  ['either, where `migrate` runs the code', { migrate: () => '', bare: STORE.read }, PASSES],
  ['a loss, which needs no proof that it can fail', { read: onlyIn('old', STORE.read) }, /^upgrade.lost: .*is gone.$/],
  [
    'a new read that fails, so that nothing is verified',
    { read: (file, name) => (name === 'old' ? readFileSync(file) : fail()), verify: fail },
    /^upgrade.refused: In this commit, `read` .*$/,
  ],
  [
    'a database that the previous release lacks, so that nothing is read',
    { database: { install: async () => false, migrate: async () => true }, write: fail, read: fail },
    /^$/,
  ],
])('%s', async (_, commands, expected) => expect(await run(commands)).toMatch(expected))
