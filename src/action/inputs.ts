import { ConfigError } from '../errors.js'
import { cleanPath } from '../glob.js'
import { OVERRIDES, POLICY_PATH, type Overrides } from '../policy/defaults.js'
import { parseWaitMinutes, tagName } from '../request.js'
import { nearest, quote, quoteAll } from '../text.js'
import type { Runner } from './runner.js'

export const INPUTS = [
  'github-token',
  'tag',
  'previous-tag',
  'config',
  ...OVERRIDES,
  'notes',
  'wait-minutes',
  'start-nightly',
  'if-no-release',
  'on-block',
  'read-only',
] as const

type Input = (typeof INPUTS)[number]

/** An empty input is an omitted one: the runner applies no default to it. */
const input = (runner: Runner, name: Input) => runner.input(name) || undefined

/** The first choice is the default. */
function choice<const Choice extends string>(runner: Runner, name: Input, choices: [Choice, ...Choice[]]): Choice {
  const value = input(runner, name) ?? choices[0]
  const chosen = choices.find((option) => option === value.toLowerCase())
  if (chosen) return chosen
  throw new ConfigError(`The input ${quote(name)} is ${quote(value)}.`, `Set it to ${quoteAll(choices, 'or')}.`)
}

/** The runner only warns of a mistyped input, and the gate would then judge by a default. */
function rejectUnknownInputs({ env }: Runner): void {
  const given = Object.keys(env).filter((name) => name.startsWith('INPUT_') && env[name])
  // A name that starts like none of ours may be the workflow's own variable.
  const isTypo = (name: string) =>
    INPUTS.every((known) => known !== name) && INPUTS.some((known) => known.slice(0, 4) === name.slice(0, 4))
  const unknown = given.map((name) => name.slice('INPUT_'.length).toLowerCase()).find(isTypo)
  if (unknown)
    throw new ConfigError(`There is no input ${quote(unknown)}.`, `Did you mean ${quote(nearest(unknown, INPUTS))}?`)
}

/** What it takes to record a result, even if the other inputs are wrong. */
export const readAccess = (runner: Runner) => ({
  token: input(runner, 'github-token') ?? '',
  tag: tagName(input(runner, 'tag')),
  readOnly: choice(runner, 'read-only', ['false', 'true']) === 'true',
})

export function readSettings(runner: Runner) {
  rejectUnknownInputs(runner)
  return {
    previousTag: tagName(input(runner, 'previous-tag')),
    config: { path: cleanPath(input(runner, 'config') ?? POLICY_PATH) },
    overrides: Object.fromEntries(OVERRIDES.map((name) => [name, input(runner, name)])) as Overrides,
    notes: input(runner, 'notes'),
    waitMinutes: parseWaitMinutes(input(runner, 'wait-minutes')),
    startNightly: choice(runner, 'start-nightly', ['false', 'true']) === 'true',
    ifNoRelease: choice(runner, 'if-no-release', ['fail', 'preview']),
    deleteTag: choice(runner, 'on-block', ['fail', 'delete-tag']) === 'delete-tag',
  }
}
