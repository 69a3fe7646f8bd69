import * as z from 'zod/mini'
import { paths } from '../../policy/fields.js'
import type { Format as Versioned } from '../formats/policy.js'
import { key, leavesOutAFile, weakerIf, type Values } from '../keys.js'
import type { Coverage } from '../scope.js'

export const FORMAT_KEYS = {
  protos: key(
    'The .proto files of what is stored.',
    z.optional(paths),
    weakerIf((was = [], is, at) => is === undefined || leavesOutAFile(was, is, at)),
  ),
}

export type Format = Versioned & Values<typeof FORMAT_KEYS>
export interface Policy {
  formats: Record<string, Format>
}

export const covers = ({ formats }: Policy): Partial<Coverage> => ({
  files: Object.values(formats).flatMap(({ protos }) => (protos ? [protos] : [])),
})
