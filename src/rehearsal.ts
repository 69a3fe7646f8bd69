// A reader's first use costs tens of milliseconds, to compile its code and its regexes.
// These samples let that happen while GitHub answers, and not between two round trips.
import { setImmediate as letAnswersIn } from 'node:timers/promises'
import { guess } from './async.js'
import { readNotes } from './changelog/notes.js'
import { readSections } from './changelog/sections.js'
import { loadPolicyParser } from './policy/load.js'
import type { Request } from './request.js'
import { readConstant } from './source/constant.js'
import { readLog } from './test-output/log.js'

const POLICY = `formats:
  state: { version: { file: [state.py], symbol: "VERSION" }, migrations: { files: 'db/{to}.sql' } }
surfaces:
  names: { files: names.py, pattern: '(?<name>a)', removed: { note: a } }
`
/**
 * The runners' rules are compiled for each character that begins a line, and again at its second use. V8 keeps a very
 * short line in another way, and a reader that has seen many of those is a tenth slower on a long log.
 */
const LINE_STARTS = '#-=[*{/012ABCDEFGHIJLMNOPRSTUWabcdefghilmnoprstuw'.replace(/./g, '$&_begins_this_line\n'.repeat(2))
const LOG = `\ufeff2027-01-02T03:04:05.0000000Z ##[group]Run pytest
2027-01-02T03:04:05.0000000Z ##[endgroup]
=== test session starts ===
tests/test_upgrade.py . [100%]
=== 1 passed in 0.10s ===
${LINE_STARTS}`
const CHANGELOG = '## 1.4.0 - 2027-01-02\n\n### Breaking changes\n\n- State moves.\n\n### Fixed\n\n- A breaking typo.\n'
const CONSTANT =
  '"""The state."""\nimport os\n\n# Moves with each migration.\nVERSION = 2\n\ndef read(state):\n    return state == VERSION\n'

/** Long enough for the first requests to leave before the processor is busy. */
const DELAY_MS = 20

async function rehearse({ overrides }: Request): Promise<void> {
  // Without `schema-file` there must be a policy.
  if (!overrides['schema-file']) (await loadPolicyParser()).parsePolicy('sample.yml', POLICY)
  await letAnswersIn()
  readConstant('state.py', CONSTANT, 'VERSION')
  await letAnswersIn()
  await readLog([Buffer.from(LOG)], { classes: { compatibility: ['A'], 'state-loss': ['B'], infra: ['C'] } })
  await letAnswersIn()
  readNotes(readSections('CHANGELOG.md', CHANGELOG))
}

export function rehearseSoon(request: Request): void {
  setTimeout(() => guess(rehearse(request)), DELAY_MS).unref()
}
