// Waives what blocks now, in the policy of the work tree.
import { isUtf8 } from 'node:buffer'
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Waiver } from '../checks/check.js'
import { groupBy } from '../collections.js'
import { ConfigError, messageOf } from '../errors.js'
import { addWaivers } from '../policy/add-waivers.js'
import { REASON_TO_FILL_IN, subjectsOf } from '../policy/waiver-text.js'
import { isBlock, type Finding, type Report } from '../report/report.js'
import { Snapshot } from '../repository/snapshot.js'
import { decode } from '../source/decode.js'
import { count, quote, quoteAll } from '../text.js'
import { parseAnyTag } from '../version.js'
import { readBytes, usageError, type Arguments, type Grammar } from './arguments.js'
import { ask, grammar as ofCheck, show } from './check.js'
import { questionOf, type Question } from './request.js'

export const grammar: Grammar = { ...ofCheck, values: [...ofCheck.values, 'reason'] }

function reasonIn(args: Arguments): string {
  const reason = args.value('reason')?.trim()
  if (reason && reason !== REASON_TO_FILL_IN) return reason
  throw usageError('`waive` needs a `--reason` that says why this is safe.', "For example: `--reason 'It never ran'`.")
}

/** The policy's very text. A project that has only inputs so far has none. */
async function readSource(file: string, { request, sources }: Question): Promise<string | undefined> {
  const { path } = request.config
  if (existsSync(file)) {
    const bytes = await readBytes(file)
    if (isUtf8(bytes)) return bytes.toString()
    throw new ConfigError(`${quote(path)} is not UTF-8 text.`, 'Save it as UTF-8.')
  }
  if (!(await new Snapshot(sources.repository, request.commit).file(path))) return undefined
  throw new ConfigError(`${quote(path)} is not in the work tree.`, 'Check it out, and run `waive` again.')
}

async function writeSource(file: string, source: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, source)
  } catch (thrown) {
    throw new ConfigError(`The policy cannot be written: ${quote(messageOf(thrown))}.`, 'Make it writable.')
  }
}

const waivableIn = ({ findings }: Report) => findings.filter((found) => isBlock(found) && found.waivable)

/** One waiver for each code. */
function waiversFor(findings: Finding[], rest: Pick<Waiver, 'reason' | 'version'>): Waiver[] {
  return [...groupBy(findings, ({ code }) => code)].map(([code, alike]) => ({
    code,
    subject: subjectsOf(alike),
    ...rest,
  }))
}

function describe(path: string, waived: Finding[], { mode, tag = '', emergency, verdict }: Report): string {
  const codes = quoteAll(waived.map(({ code }) => code))
  return [
    `Waived ${count(waived.length, 'finding')} (${codes}) in ${quote(path)}. Review the change, and commit it.`,
    mode === 'release' && `Then delete ${quote(tag)} and tag that commit, or release it as the next version.`,
    emergency && 'The release now has no proof. To waive all but the nightly, undo this and pass `--offline`.',
    verdict === 'block' && 'What still blocks cannot be waived.',
  ]
    .filter(Boolean)
    .join(' ')
}

export async function run(args: Arguments): Promise<Report> {
  const reason = reasonIn(args)
  const question = await questionOf(args)
  const { request, sources } = question
  const { path } = request.config
  const file = args.value('config') ?? join(sources.repository.top, path)
  const source = await readSource(file, question)
  const judgeWith = (text?: string) => {
    const config = { path, text: text === undefined ? undefined : decode(Buffer.from(text)) }
    return ask({ sources, request: { ...request, config } }, args)
  }
  const finish = (report: Report, text: string) => show({ ...report, notices: [...report.notices, { text }] }, args)

  const before = await judgeWith(source)
  const waivable = waivableIn(before)
  const nothing = before.verdict === 'block' ? 'Nothing that blocks can be waived.' : 'Nothing was waived.'
  if (!waivable.length) return finish(before, nothing)

  let edited = addWaivers(path, source ?? '', waiversFor(waivable, { reason }))
  let after = await judgeWith(edited)
  // The previous release had the same waiver, word for word, and so spent it. One that names its version still holds.
  const version = after.version ?? parseAnyTag(after.leastTag ?? '')?.text
  if (waivableIn(after).length && version) {
    edited = addWaivers(path, source ?? '', waiversFor(waivable, { reason, version }))
    after = await judgeWith(edited)
  }
  if (after.verdict === 'error') return finish(after, 'Nothing was waived.')
  await writeSource(file, edited)
  return finish(after, describe(path, waivable, after))
}
