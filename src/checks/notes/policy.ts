import * as z from 'zod/mini'
import { path, rule } from '../../policy/fields.js'
import { key, neverWeaker, type Values } from '../keys.js'
import type { Policy as VersionPolicy } from '../version/policy.js'
import { slotMistake } from './file-names.js'

export const KEYS = {
  changelog: key(
    'It may hold {version}, {major} and {minor}. Default: the usual names in the root.',
    z.optional(path.check(rule(slotMistake))),
    neverWeaker,
  ),
  fragments: key('The folder of towncrier fragments.', z.optional(path), neverWeaker),
}

export type Policy = Values<typeof KEYS> & Pick<VersionPolicy, 'tag-prefix' | 'bumps'>
