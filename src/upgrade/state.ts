// Puts `UPGRADE_STATE` back. Only what changed is touched, since a server may hold the rest open.
import { constants, type BigIntStats } from 'node:fs'
import { chmod, copyFile, lstat, mkdir, mkdtemp, readdir, readlink, rm, symlink, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { limiter } from '../async.js'
import { messageOf } from '../errors.js'
import { quote } from '../text.js'
import { NoVerdict, type Session } from './session.js'

/** Files' times move in steps of up to 10 ms, so a change that follows at once could go unseen. */
const CLOCK_STEP_MS = 11

const kindOf = ({ mode }: BigIntStats) => Number(mode) & constants.S_IFMT

/** Each folder stands before what it holds. */
async function listing(folder: string): Promise<Map<string, BigIntStats>> {
  const entries = await readdir(folder, { withFileTypes: true })
  const parts = entries.map(async (entry): Promise<[string, BigIntStats][]> => {
    const path = join(folder, entry.name)
    return [[path, await lstat(path, { bigint: true })], ...(entry.isDirectory() ? await listing(path) : [])]
  })
  return new Map((await Promise.all(parts)).flat())
}

async function save(folder: string, scratch: string): Promise<() => Promise<void>> {
  const [saved, copies] = await Promise.all([listing(folder), mkdtemp(join(scratch, 'saved-'))])
  const entries = [...saved].map(([path, stats], at) => ({ path, stats, copy: join(copies, String(at)) }))
  const inTurn = limiter(16)
  const copied = entries.map(({ path, stats, copy }) =>
    inTurn(async () => {
      if (stats.isFile()) await copyFile(path, copy, constants.COPYFILE_FICLONE)
      if (stats.isSymbolicLink()) await symlink(await readlink(path), copy)
    }),
  )
  await Promise.all([...copied, sleep(CLOCK_STEP_MS)])

  return async () => {
    await mkdir(folder, { recursive: true })
    const now = await listing(folder)
    for (const [path, stats] of now) {
      const before = saved.get(path)
      if (before && kindOf(before) === kindOf(stats)) continue
      await rm(path, { recursive: true, force: true })
      now.delete(path)
    }
    for (const { path, stats, copy } of entries) {
      const current = now.get(path)
      if (current?.ctimeNs === stats.ctimeNs && current.ino === stats.ino) continue
      if (stats.isSymbolicLink()) {
        await rm(path, { force: true })
        await symlink(await readlink(copy), path)
      } else if (stats.isDirectory()) {
        await mkdir(path, { recursive: true })
        await chmod(path, Number(stats.mode))
      } else if (stats.isFile()) {
        if (current) await chmod(path, 0o600)
        await copyFile(copy, path, constants.COPYFILE_FICLONE)
        await utimes(path, stats.atime, Number(stats.mtimeNs) / 1e9)
      }
    }
  }
}

function explain(thrown: unknown): never {
  throw new NoVerdict(
    `\`UPGRADE_STATE\` could not be saved or put back: ${quote(messageOf(thrown))}.`,
    "Keep only this user's files in it, and stop a server that changes them before the command ends.",
  )
}

/** Returns what puts the folder back as it is now. */
export async function saveState({ state, scratch }: Session): Promise<() => Promise<void>> {
  const putBack = await save(state, scratch).catch(explain)
  return () => putBack().catch(explain)
}
