import * as z from 'zod/mini'
import { path, rule } from '../../policy/fields.js'
import { hasSlot, pathTemplate } from '../../source/template.js'
import { key, weakerIf, type Values } from '../keys.js'
import type { Format as WithProtos } from '../protos/policy.js'
import type { Coverage } from '../scope.js'

const template = path.check(
  rule((value: string) => hasSlot(value.replaceAll('{version}', '')) && 'takes only `{version}`'),
)

export const FORMAT_KEYS = {
  // A folder that moves is followed, and what it no longer holds is `golden.modified`.
  golden: key(
    'The folder or files that each version froze. May hold {version}. `false` says that there are none.',
    z.optional(z.union([z.literal(false), template])),
    weakerIf((was, is) => Boolean(was) && !is),
  ),
}

export type Format = WithProtos & Values<typeof FORMAT_KEYS>
export interface Policy {
  formats: Record<string, Format>
}

export const covers = ({ formats }: Policy): Partial<Coverage> => ({
  files: Object.values(formats).flatMap(({ golden }) => (golden ? [pathTemplate(golden).globs] : [])),
})
