// A policy key is its schema together with what weakens it, so that neither can be left out.
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod/mini'
import { unique } from '../collections.js'
import { about, mapOf, release } from '../policy/fields.js'
import type { Snapshot } from '../repository/snapshot.js'
import { isBelow, type Coverage, type PolicyChange, type Release } from './scope.js'

/** Where a key stands, and what its comparison may look at. */
export interface KeyContext {
  path: string[]
  /** The judged commit. */
  files: Snapshot
  previous: Release<unknown>
  coverage: Coverage
}

export type Comparison<Value> = (was: Value, is: Value, at: KeyContext) => Promise<PolicyChange[]>

export interface Key<Schema extends z.ZodMiniType = z.ZodMiniType> {
  schema: Schema
  compare(was: z.output<Schema>, is: z.output<Schema>, at: KeyContext): Promise<PolicyChange[]>
}
export type Keys = Record<string, Key>

type Schemas<Of extends Keys> = { -readonly [Name in keyof Of]: Of[Name]['schema'] }
/** What these keys hold once a policy is parsed. */
export type Values<Of extends Keys> = z.output<z.ZodMiniObject<Schemas<Of>>>

export const key = <Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
  compare: Comparison<z.output<Schema>>,
): Key<Schema> => ({ schema: about(description, schema), compare })

export const sectionOf = <Of extends Keys>(keys: Of) =>
  mapOf(Object.fromEntries(Object.entries(keys).map(([name, { schema }]) => [name, schema])) as Schemas<Of>)

const inAnyOrder = (value: unknown) => (Array.isArray(value) ? value.map((item) => JSON.stringify(item)).sort() : value)

/** `weakens` is asked only where the two values differ. */
export const weakerIf =
  <Value>(weakens: (was: Value, is: Value, at: KeyContext) => boolean | Promise<boolean>): Comparison<Value> =>
  async (was, is, at) =>
    isDeepStrictEqual(inAnyOrder(was), inAnyOrder(is))
      ? []
      : [{ path: at.path, was, is, weakens: await weakens(was, is, at) }]

export const neverWeaker = weakerIf<unknown>(() => false)
export const weakerIfDropped = weakerIf<unknown>((_, is) => is === undefined || is === false)
export const weakerIfChanged = weakerIf<unknown>((was) => was !== undefined)

export const dropsAnItem = (was: readonly unknown[] = [], is: readonly unknown[] = []): boolean =>
  was.some((item) => !is.includes(item))

/** Whether the old globs name a file that still exists, and that the new ones leave out. */
export async function leavesOutAFile(was: string[], is: string[], { files }: KeyContext): Promise<boolean> {
  const [named, kept] = await Promise.all([files.glob(was), files.glob(is)])
  const keptPaths = new Set(kept.map(({ path }) => path))
  return named.some(({ path }) => !keptPaths.has(path))
}

const inside = (at: KeyContext, name: string): KeyContext => ({ ...at, path: [...at.path, name] })

/** Compares a section by its keys. To drop the whole of it weakens the gate. */
export const keyByKey =
  <Of extends Keys>(keys: Of): Comparison<Values<Of> | false | undefined> =>
  async (was, is, at) => {
    if (!was || !is) return weakerIfDropped(was, is, at)
    const [before, after] = [was as Record<string, unknown>, is as Record<string, unknown>]
    const changes = Object.entries(keys).map(([name, one]) => one.compare(before[name], after[name], inside(at, name)))
    return (await Promise.all(changes)).flat()
  }

/** Compares a map whose names the user chose. */
export const nameByName =
  <Value>(compare: Comparison<Value | undefined>): Comparison<Record<string, Value> | undefined> =>
  async (was = {}, is = {}, at) => {
    const names = unique([...Object.keys(was), ...Object.keys(is)])
    return (await Promise.all(names.map((name) => compare(was[name], is[name], inside(at, name))))).flat()
  }

/** A release below it is exempt, so moving it past the previous release would end a guard unnoticed. */
export const since = key(
  'The first release that had it.',
  z.optional(release),
  weakerIf((_, is, { previous }) => isBelow(previous, is)),
)
