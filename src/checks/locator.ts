// How a policy says where a single value stands.
import * as z from 'zod/mini'
import { about, exactlyOne, mapOf, paths, regex, rule, text } from '../policy/fields.js'

export const LOCATOR_FIELDS = {
  file: about('The file. Of a list, the first that declares the value.', paths),
  symbol: about('The name of a constant.', z.optional(text)),
  key: about('A dotted key in JSON, TOML or YAML.', z.optional(text)),
  pattern: about(
    'A regex whose first group is the value.',
    z.optional(regex(({ count }) => !count && 'needs a group in parentheses around the value')),
  ),
  pick: about('`highest`, where `pattern` matches every version that there has been.', z.optional(z.enum(['highest']))),
}

export const locator = mapOf(LOCATOR_FIELDS).check(
  exactlyOne('symbol', 'key', 'pattern'),
  rule(({ pick, pattern }: { pick?: string; pattern?: string }) => pick && !pattern && 'needs `pattern`', ['pick']),
)

export type Locator = z.output<typeof locator>
