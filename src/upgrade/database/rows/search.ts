// Finds a row that a table takes. The engine is the judge: each refusal tells which columns to change next.
import type { SqlError } from '../engine.js'

/** For each column that does not get its likeliest value, the place of the one that it gets. */
export type Picks = ReadonlyMap<string, number>

export interface Search {
  insert: (picks: Picks) => Promise<SqlError | undefined>
  /** The columns that may be why. */
  suspects: (error: SqlError) => string[]
  /** How many values a column can get. */
  choices: (column: string) => number
}

/** Each way to change exactly `amount` of these columns. */
function* changes(picks: Picks, columns: string[], amount: number, choices: Search['choices']): Generator<Picks> {
  if (amount === 0) yield picks
  if (amount === 0 || amount > columns.length) return
  for (const [at, column] of columns.entries()) {
    for (let pick = 0; pick < choices(column); pick++) {
      if (pick === (picks.get(column) ?? 0)) continue
      yield* changes(new Map(picks).set(column, pick), columns.slice(at + 1), amount - 1, choices)
    }
  }
}

/** One column alone first. Then several, with only their likeliest values before all of them. */
function* smallChangesFirst(picks: Picks, columns: string[], choices: Search['choices']): Generator<Picks> {
  yield* changes(picks, columns, 1, choices)
  for (const most of [2, 5, Infinity]) {
    for (let amount = 2; amount <= columns.length; amount++) {
      yield* changes(picks, columns, amount, (column) => Math.min(choices(column), most))
    }
  }
}

const nameOf = ({ constraint, words }: SqlError): string => constraint ?? words.replace(/\. .*/s, '')

/** Returns the picks of the row that went in, or else why the first try was refused. */
export async function insertSomeRow(search: Search, start: Picks, mostTries: number): Promise<Picks | SqlError> {
  let triesLeft = mostTries

  /** It is progress if a change leaves only a constraint that has not been in the way before. */
  async function getPast(error: SqlError, picks: Picks, earlier: string[]): Promise<Picks | undefined> {
    const met = [...earlier, nameOf(error)]
    for (const changed of smallChangesFirst(picks, search.suspects(error), search.choices)) {
      if (triesLeft-- <= 0) return undefined
      const next = await search.insert(changed)
      if (!next) return changed
      const isProgress = next.cause === 'constraint' && !met.includes(nameOf(next))
      const found = isProgress && (await getPast(next, changed, met))
      if (found) return found
    }
    return undefined
  }

  const error = await search.insert(start)
  return error ? ((await getPast(error, start, [])) ?? error) : start
}
