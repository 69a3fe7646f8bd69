import * as z from 'zod/mini'
import { about, mapOf, text } from '../../policy/fields.js'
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
  const [oldPlace, newPlace] = await Promise.all([readValue(files, was), readValue(files, is)])
  return !oldPlace.absent && oldPlace.value !== newPlace.value
}

export const FORMAT_KEYS = {
  version: key("Where the format's version is.", z.optional(locator), weakerIf(hidesTheVersion)),
  needs: key(
    'What its migration release needs.',
    z.prefault(needs, 'breaking'),
    weakerIf((was, is) => dropsAnItem(asks(was), asks(is))),
  ),
  since,
}

export type Format = Values<typeof FORMAT_KEYS>
export interface Policy {
  formats: Record<string, Format>
}

/** The keys that say how a format is guarded, and guard nothing themselves. */
const SETTINGS = ['needs', 'since']

export const mistakes = ({ formats }: Policy): Mistake[] =>
  Object.entries(formats)
    .filter(([, format]) => Object.keys(format).every((name) => SETTINGS.includes(name)))
    .map(([name]) => ({
      path: ['formats', name],
      complaint: 'guards nothing: it needs `version`, `migrations`, `protos` or `golden`',
    }))

export function covers({ formats }: Policy): Coverage {
  const versions = Object.entries(formats).flatMap(([format, { version }]) =>
    version ? [{ format, locator: version }] : [],
  )
  return { files: versions.map(({ locator: { file } }) => file), versions }
}
