// pytest hides what a passing test prints. So where no label shows, could the test have printed that it updated the code to itself?
import { posix } from 'node:path'
import { early } from '../../../async.js'
import { escapeGlob } from '../../../glob.js'
import type { File, Repository } from '../../../repository/repository.js'
import { Snapshot } from '../../../repository/snapshot.js'
import { proofNames } from '../../../test-output/names.js'
import { hasLabel, isGreen, type Leg } from '../leg.js'
import type { NightlyPolicy } from '../policy.js'

const LABEL = 'SELF-UPDATE (BOOTSTRAP)'
const MOST_FILES = 100
/** Larger files are data. */
const MOST_BYTES = 2 ** 20
const PROSE = /\.(?:md|rst)$/i

/** pytest names a file from the folder that it ran in, which may lie anywhere in the repository. */
async function locate(files: Snapshot, shown: string): Promise<File[]> {
  const path = posix.normalize(shown.replaceAll('\\', '/')).replace(/^(?:\.{0,2}\/)+/, '')
  const exact = await files.file(path)
  return exact ? [exact] : files.glob([`**/${escapeGlob(path)}`])
}

/** The test's file, and then those of its folder: Python first, and the nearest first. */
async function filesAround(files: Snapshot, test: File): Promise<File[]> {
  const folder = posix.dirname(test.path)
  const all = await files.glob([folder === '.' ? '**' : `${escapeGlob(folder)}/**`])
  const others = all.filter(({ path, size = 0 }) => path !== test.path && size <= MOST_BYTES && !PROSE.test(path))
  const isPython = ({ path }: File) => Number(path.endsWith('.py'))
  const depth = ({ path }: File) => path.split('/').length
  return [test, ...others.sort((a, b) => isPython(b) - isPython(a) || depth(a) - depth(b))].slice(0, MOST_FILES)
}

async function findLabel(files: Snapshot, tests: File[]): Promise<string | undefined> {
  const folders = await Promise.all(tests.map((test) => filesAround(files, test)))
  const around = [...new Map(folders.flat().map((file) => [file.path, file])).values()]
  const holds = await Promise.all(
    around.map(async (file) => Buffer.from(await files.repository.blob(file)).includes(LABEL)),
  )
  return around.find((_, at) => holds[at])?.path
}

/** The file that can print the label, where the leg is green and shows none. `files` are the tested commit's. */
export async function findHiddenLabel(leg: Leg, files: Snapshot): Promise<string | undefined> {
  if (!isGreen(leg) || hasLabel(leg.all)) return undefined
  const tests = await Promise.all(leg.all.quotes('proof-file').map((path) => locate(files, path)))
  return findLabel(files, tests.flat())
}

/** The log names the test's file last of all. A guess by its name spares the search a round trip of its own. */
export function prefetchTestFiles(
  repository: Repository,
  commit: string,
  { tests, results, ...policy }: NightlyPolicy,
): void {
  if (tests === false || results || policy['require-label']) return
  const files = new Snapshot(repository, commit)
  const guess = async () => {
    const candidates = await files.glob(['tests/**/test_*.py', 'test/**/test_*.py'])
    const likely = proofNames(
      tests,
      candidates.map(({ path }) => path),
    )
    await findLabel(files, candidates.filter(({ path }) => likely.has(path)).slice(0, 1))
  }
  void early(guess())
}
