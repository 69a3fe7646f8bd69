// Tables whose names the program fills in, as in `"CREATE TABLE " + Notes.NAME + " (…)"`. No symbol can name them.
import { readSource } from '../../source/source.js'
import type { SourceFile } from '../discovery.js'

/** The name holds a quote or a placeholder. The columns end at the bracket that closes theirs. */
export const BUILT_TABLE = String.raw`(?:CREATE TABLE|create table) (?<name>[^(;{$%"']{0,40}[{$%"'][^(;]{0,99})(?<value>\((?:[^()]|\((?:[^()]|\([^()]*\))*\)){1,9000}\))`
const COLUMN_TYPE = /\s(?:int|integer|bigint|text|varchar|blob|real|boolean|timestamp|jsonb?|bytea)\b/i
/** The columns in which a program notes which migrations it has run: `applied_at`, or a `version` alone. */
const BOOKKEEPING = /\b(?:is_applied|applied_(?:at|on))\b|^\(\W*version\b[^,]*$/i

/** Code that makes tables for its users takes the columns from them too. The program's own are spelled out. */
export function buildsOwnTables({ path, text }: SourceFile): boolean {
  const { code } = readSource(path, text)
  const columns = Array.from(code.matchAll(new RegExp(BUILT_TABLE, 'g')), ({ groups }) => groups?.value ?? '')
  return columns.length > 0 && columns.every((list) => COLUMN_TYPE.test(list) && !BOOKKEEPING.test(list))
}
