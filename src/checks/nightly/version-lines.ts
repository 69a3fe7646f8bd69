import { spells, type Version } from '../../version.js'

const VERSION =
  /((?<![\d.])\d+\.\d+(?:\.\d+)?(?:[-.+]?[a-z]+[-.]?\d*)*(?:\+[\w.]+)?|(?<=[([])\d+, ?\d+, ?\d+(?=[)\]]))/i

/** Whether `released` is `tested` but for version numbers that became the release's. */
export function differsOnlyByVersion(tested: string, released: string, version: Version): boolean {
  const [before, after] = [tested.split('\n'), released.split('\n')]
  const takesOnVersion = (old: string, line: string) => {
    // Splitting on a group puts the versions at the odd places.
    const [was, is] = [old.split(VERSION), line.split(VERSION)]
    return (
      was.length === is.length &&
      is.every((part, at) => part === was[at] || (at % 2 === 1 && spells(part.replace(/, ?/g, '.'), version)))
    )
  }
  return (
    before.length === after.length &&
    after.every((line, at) => line === before[at] || takesOnVersion(before[at] ?? '', line))
  )
}
