import * as z from 'zod/mini'
import { parseFormatVersion } from '../../format-version.js'
import { about, mapOf, rule, text } from '../../policy/fields.js'
import { quote } from '../../text.js'
import type { Mistake } from '../check.js'
import { dropsAnItem, key, since, weakerIf, type KeyContext, type Values } from '../keys.js'
import { locator, type Locator } from '../locator.js'
import type { Coverage } from '../scope.js'
import { readValue } from '../values.js'

const needs = z.union([
  z.enum(['breaking', 'minor', 'nothing']),
  mapOf({ note: about('Text that the notes must hold.', text) }),
])
export type Needs = z.output<typeof needs>

/** What each value asks for. Another is as strict only if it asks for all of that. */
const ASKS = {
  nothing: [],
  minor: ['minor'],
  note: ['minor', 'breaking bump', 'note'],
  breaking: ['minor', 'breaking bump', 'entry'],
}
const asks = (value: Needs): string[] => ASKS[typeof value === 'object' ? 'note' : value]

/** A version may move. Pointing at another constant while the old one goes its own way would hide a migration. */
async function hidesTheVersion(was: Locator | undefined, is: Locator | undefined, { files }: KeyContext) {
  if (!was || !is) return was !== undefined
  // A file that starts to list its versions needs `pick`, and is still the same place.
  const old = { ...was, pick: was.pick ?? is.pick }
  const [oldPlace, newPlace] = await Promise.all([readValue(files, old), readValue(files, is)])
  return !oldPlace.absent && oldPlace.value !== newPlace.value
}

export type OldestSpec = string | Locator | undefined

/** A raise is no weakening. To stop looking at a constant that still exists could hide one. */
async function hidesTheOldest(was: OldestSpec, is: OldestSpec, at: KeyContext): Promise<boolean> {
  if (typeof was !== 'object') return false
  if (typeof is === 'object') return hidesTheVersion(was, is, at)
  const { absent, value = '' } = await readValue(at.files, was)
  return !absent && (is === undefined || parseFormatVersion(value) !== is)
}

// The policy's reader keeps a number as it is written. `number` is here for editors.
const versionNumber = z.pipe(
  z
    .pipe(z.union([z.string(), z.number()]), z.transform(String))
    .check(rule((value: string) => !parseFormatVersion(value) && `must be a number or a locator, not ${quote(value)}`)),
  z.transform((value) => parseFormatVersion(value) ?? value),
)

export const FORMAT_KEYS = {
  version: key("Where the format's version is.", z.optional(locator), weakerIf(hidesTheVersion)),
  needs: key(
    'What its migration release needs.',
    z.prefault(needs, 'breaking'),
    weakerIf((was, is) => dropsAnItem(asks(was), asks(is))),
  ),
  oldest: key(
    'The oldest version that this code still reads, as a number or a locator.',
    z.optional(z.union([versionNumber, locator])),
    weakerIf(hidesTheOldest),
  ),
  since,
}

export type Format = Values<typeof FORMAT_KEYS>
export interface Policy {
  formats: Record<string, Format>
}

/** The keys that say how a format is guarded, and guard nothing themselves. */
const SETTINGS = ['needs', 'oldest', 'since']

export const mistakes = ({ formats }: Policy): Mistake[] =>
  Object.entries(formats)
    .filter(([, format]) =>
      Object.entries(format as object).every(([name, value]) => value === false || SETTINGS.includes(name)),
    )
    .map(([name]) => ({
      path: ['formats', name],
      complaint: 'guards nothing: it needs `version`, `migrations`, `protos` or `golden`',
    }))

export function covers({ formats }: Policy): Coverage {
  const versions = Object.entries(formats).flatMap(([format, { version }]) =>
    version ? [{ format, locator: version }] : [],
  )
  const oldestFiles = Object.values(formats).flatMap(({ oldest }) => (typeof oldest === 'object' ? [oldest.file] : []))
  return { files: [...versions.map(({ locator: { file } }) => file), ...oldestFiles], versions }
}
