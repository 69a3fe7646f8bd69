import * as z from 'zod/mini'
import { path } from '../../policy/fields.js'
import { key, neverWeaker, type Values } from '../keys.js'
import type { Policy as VersionPolicy } from '../version/policy.js'

export const KEYS = {
  changelog: key('Default: the usual names in the root.', z.optional(path), neverWeaker),
  fragments: key('The folder of towncrier fragments.', z.optional(path), neverWeaker),
}

export type Policy = Values<typeof KEYS> & Pick<VersionPolicy, 'tag-prefix' | 'bumps'>
