// What the upgrade of a database with no rows has shown. The rules hold every later try against it.
import type { Details } from '../../../report/report.js'
import { escapeRegExp, oneLine } from '../../../text.js'
import type { Catalogue } from '../catalogue.js'
import type { Wording } from '../engine.js'
import type { Statement } from '../scripts/statements.js'

export interface Change {
  old: Catalogue
  upgraded: Catalogue
  /** By how many rows the migrations themselves make each table grow, or shrink. */
  growth: Map<string, number>
  /** Unknown for a command. */
  pending?: Statement[]
  wording: Wording
}

export const mentions = (text: string, name: string): boolean =>
  new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`, 'i').test(text)

/** `account` is a part of `new_account`, and of `account_name_key`. */
export const isPartOf = (text: string, name: string): boolean =>
  mentions(text.replaceAll('_', ' '), name.replaceAll('_', ' '))

export const tableDroppedBy = ({ code }: Statement): string =>
  code.replace(/^drop table (?:if exists )?(?:\w+ \. )?/, '')

export function placeOf(statement?: Statement): Details {
  if (!statement) return {}
  const { file, line, sql } = statement
  return { file, line, evidence: sql.split('\n', 6).map((text) => oneLine(text)) }
}

export const TURN_KEYS_OFF =
  'Turn foreign keys off before the transaction starts: `PRAGMA foreign_keys` does nothing inside one.'

/** It was dropped, and maybe made again. Only an engine that marks tables can tell. */
export const isRebuilt = (table: string, { upgraded }: Change): boolean => !upgraded.tables.get(table)?.isMarked
