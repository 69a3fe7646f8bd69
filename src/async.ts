/** For work started before it is known to be needed: its failure counts only where it is awaited. */
export function early<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined)
  return work
}

/** A guess that fails is reported by whoever really needs its answer. */
export const guess = (work: Promise<unknown> | undefined): void => void work?.catch(() => undefined)

export function memo<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as Value
  }
}

export function once<Value>(compute: () => Value): () => Value {
  const remembered = memo<undefined, Value>(compute)
  return () => remembered(undefined)
}

/** Runs at most `width` tasks at a time, in the order given. */
export function limiter(width: number): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: (() => void)[] = []
  let running = 0
  return async (task) => {
    if (running < width) running++
    else await new Promise<void>((resume) => waiting.push(resume))
    try {
      return await task()
    } finally {
      const next = waiting.shift()
      if (next) next()
      else running--
    }
  }
}

/** Reads items in growing batches and stops once `enough` holds, so a search costs few trips and few requests. */
export async function readUntil<Item, Result>(
  items: readonly Item[],
  read: (item: Item) => Promise<Result>,
  enough: (results: Result[]) => boolean,
  firstBatch = 8,
): Promise<Result[]> {
  let results: Result[] = []
  for (let size = firstBatch; results.length < items.length && !enough(results); size *= 4) {
    results = results.concat(await Promise.all(items.slice(results.length, results.length + size).map(read)))
  }
  return results
}
