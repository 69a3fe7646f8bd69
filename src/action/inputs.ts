import { getInput } from '@actions/core'
import { ConfigError } from '../errors.js'
import { cleanPath } from '../glob.js'
import { POLICY_PATH } from '../policy/defaults.js'
import { OVERRIDES, type Overrides } from '../policy/overrides.js'
import { nearest, quote, quoteAll } from '../text.js'

export const INPUTS = [
  'github-token',
  'tag',
  'previous-tag',
  'config',
  ...OVERRIDES,
  'notes',
  'wait-minutes',
  'if-no-release',
  'on-block',
  'read-only',
] as const

/** An empty input is an omitted one: the runner applies no default to it. */
const input = (name: (typeof INPUTS)[number]) => getInput(name) || undefined
const tagInput = (name: 'tag' | 'previous-tag') => input(name)?.replace(/^refs\/tags\//, '')
const invalid = (name: string, value: string, expected: string) =>
  new ConfigError(`The input ${quote(name)} is ${quote(value)}.`, `Set it to ${expected}.`)

/** The first choice is the default. */
function choice<const Choice extends string>(name: (typeof INPUTS)[number], choices: [Choice, ...Choice[]]): Choice {
  const value = input(name) ?? choices[0]
  const chosen = choices.find((option) => option === value.toLowerCase())
  if (!chosen) throw invalid(name, value, quoteAll(choices, 5, 'or'))
  return chosen
}

/** The runner only warns of a mistyped input, and the gate would then judge by a default. */
function rejectUnknownInputs(): void {
  const given = Object.keys(process.env).flatMap((name) =>
    name.startsWith('INPUT_') && process.env[name] ? name.slice(6).toLowerCase() : [],
  )
  const unknown = given.find(
    (name) =>
      !(INPUTS as readonly string[]).includes(name) && INPUTS.some((known) => known.slice(0, 4) === name.slice(0, 4)),
  )
  if (unknown)
    throw new ConfigError(`There is no input ${quote(unknown)}.`, `Did you mean ${quote(nearest(unknown, INPUTS))}?`)
}

/** What it takes to record a result, even if the other inputs are wrong. */
export const readAccess = () => ({
  token: input('github-token') ?? '',
  tag: tagInput('tag'),
  readOnly: choice('read-only', ['false', 'true']) === 'true',
})

export function readSettings() {
  rejectUnknownInputs()
  const minutes = input('wait-minutes') ?? '0'
  if (!/^\d+(\.\d+)?$/.test(minutes)) throw invalid('wait-minutes', minutes, 'a number of minutes, such as `30`')
  return {
    previousTag: tagInput('previous-tag'),
    config: { path: cleanPath(input('config') ?? POLICY_PATH) },
    overrides: Object.fromEntries(OVERRIDES.map((name) => [name, input(name)])) as Overrides,
    notes: input('notes'),
    waitMinutes: Number(minutes),
    ifNoRelease: choice('if-no-release', ['fail', 'preview']),
    deleteTag: choice('on-block', ['fail', 'delete-tag']) === 'delete-tag',
  }
}
