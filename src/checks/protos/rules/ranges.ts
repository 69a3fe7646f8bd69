// Sets of reserved numbers.
import type { Range } from '../reader/model.js'

/** Sorted, with no two that touch. */
function merged(ranges: Range[]): Range[] {
  const result: Range[] = []
  for (const [first, last] of ranges.toSorted(([a], [b]) => a - b)) {
    const open = result.at(-1)
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last)
    else result.push([first, last])
  }
  return result
}

/** Gives a test of whether a number lies in one of the ranges. */
export function within(ranges: Range[]): (number: number) => boolean {
  const sorted = merged(ranges)
  return (number) => {
    let [low, high] = [0, sorted.length]
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      const [first = 0, last = 0] = sorted[middle] ?? []
      if (number < first) high = middle
      else if (number > last) low = middle + 1
      else return true
    }
    return false
  }
}

/** The parts of `ranges` that `cover` leaves out. */
export function uncovered(ranges: Range[], cover: Range[]): Range[] {
  const gaps: Range[] = []
  // The lowest is last, to be taken off once it is passed.
  const covers = merged(cover).reverse()
  for (const [first, last] of merged(ranges)) {
    let next = first
    for (let lowest = covers.at(-1); lowest && lowest[0] <= last; lowest = covers.at(-1)) {
      const [from, to] = lowest
      if (from > next) gaps.push([next, from - 1])
      next = Math.max(next, to + 1)
      if (to > last) break
      covers.pop()
    }
    if (next <= last) gaps.push([next, last])
  }
  return gaps
}
