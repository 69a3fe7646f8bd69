import { readFile } from 'node:fs/promises'
import { isAbsolute, relative, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { ConfigError, messageOf, unreadableFile } from '../errors.js'
import type { Request } from '../request.js'
import { cleanPath } from '../glob.js'
import { OVERRIDES, POLICY_PATH, type Overrides } from '../policy/defaults.js'
import { decode } from '../source/decode.js'
import { nearest, quote } from '../text.js'

export const POLICY_FLAGS = ['config', ...OVERRIDES]

export interface Grammar {
  values: string[]
  switches: string[]
  positionals: number
}

export interface Arguments {
  positionals: string[]
  value: (flag: string) => string | undefined
  has: (flag: string) => boolean
}

export const usageError = (message: string, fix = 'See `release-gate --help`.'): ConfigError =>
  new ConfigError(message, fix)

export function parseArguments(args: string[], { values, switches, positionals: most }: Grammar): Arguments {
  const options = Object.fromEntries(values.map((name) => [name, { type: 'string' }] as const))
  const { tokens, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true })
  const given = new Map<string, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value } = token
    if (values.includes(name)) {
      if (!value || (value.startsWith('--') && !token.inlineValue)) throw usageError(`${quote(rawName)} needs a value.`)
    } else if (!switches.includes(name)) {
      throw usageError(
        `There is no flag ${quote(rawName)}.`,
        `Did you mean ${quote(`--${nearest(name, [...values, ...switches])}`)}?`,
      )
    } else if (value !== undefined) throw usageError(`${quote(rawName)} takes no value.`)
    given.set(name, [...(given.get(name) ?? []), value ?? ''])
  }
  const extra = positionals[most]
  if (extra !== undefined) throw usageError(`${quote(extra)} is one argument too many.`)
  // A repeated --schema-file is a further line of that input.
  return {
    positionals,
    has: (flag) => given.has(flag),
    value: (flag) => (flag === 'schema-file' ? given.get(flag)?.join('\n') : given.get(flag)?.at(-1)),
  }
}

export const readBytes = (path: string): Promise<Buffer> =>
  readFile(path).catch(() => {
    throw new ConfigError(`${quote(path)} cannot be opened.`, 'Give the path of a file, from the current folder.')
  })

export async function readLocal(path: string): Promise<string> {
  const bytes = await readBytes(path)
  try {
    return decode(bytes)
  } catch (thrown) {
    throw unreadableFile({ file: path, reason: messageOf(thrown) })
  }
}

/** `--config` is a local file. Earlier releases are asked for the policy at the same place in the repository. */
export async function policyArguments(
  { value }: Arguments,
  top: string,
): Promise<Pick<Request, 'config' | 'overrides'>> {
  const overrides: Overrides = Object.fromEntries(OVERRIDES.map((name) => [name, value(name)]))
  const local = value('config')
  if (!local) return { config: { path: POLICY_PATH }, overrides }
  const inside = relative(top, resolve(local))
  return {
    config: {
      path: inside.startsWith('..') || isAbsolute(inside) ? local : cleanPath(inside),
      text: await readLocal(local),
    },
    overrides,
  }
}
