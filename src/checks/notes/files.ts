// Reads the changelog's files at one commit.
import { ConfigError, unreadableFile } from '../../errors.js'
import type { File } from '../../repository/repository.js'
import type { Snapshot } from '../../repository/snapshot.js'
import { quote } from '../../text.js'
import { compare, finalOf, isFinal, type Version } from '../../version.js'
import { readChangelogFile, type Section } from '../../changelog/sections.js'
import { globOf, hasSlots, contentsOf, mayHoldNotes, USUAL_FILE, type Contents } from './file-names.js'

export interface ChangelogFile extends File {
  /** For a `changelog` with slots. */
  name?: Contents
}

export async function usualChangelogs(files: Snapshot): Promise<File[]> {
  const names = [...(await files.root()).keys()].filter((name) => USUAL_FILE.test(name))
  const found = (await Promise.all(names.map((name) => files.file(name)))).filter((file) => file !== undefined)
  return found.filter((file, at) => found.findIndex(({ sha }) => sha === file.sha) === at)
}

/** Every file that `changelog` names, for any version. */
export async function namedChangelogs(files: Snapshot, changelog: string): Promise<ChangelogFile[]> {
  if (!hasSlots(changelog)) return [await files.file(changelog)].filter((file) => file !== undefined)
  const found = await files.glob([globOf(changelog)])
  return found.map((file) => ({ ...file, name: contentsOf(changelog, file.path) })).filter(({ name }) => name)
}

export const notInCommit = (changelog: string): ConfigError =>
  new ConfigError(
    `The changelog ${quote(changelog)} ${hasSlots(changelog) ? 'names no file' : 'is not'} in this commit.`,
    'Add the file, or correct `changelog`. The path starts at the root of the repository, and its case matters.',
  )

/** Those that can hold notes above `previous`, and for `version` at the most. */
export const filesBetween = (found: ChangelogFile[], previous?: Version, version?: Version): ChangelogFile[] =>
  found.filter(({ name }) => !name || mayHoldNotes(name, previous, version))

/** Sorts the files that a `changelog` with slots names. Any others keep their order. */
export function newestFirst({ name: a }: ChangelogFile, { name: b }: ChangelogFile): number {
  if (a?.version && b?.version) return compare(b.version, a.version)
  return Number(!b?.version) - Number(!a?.version)
}

export async function readText(files: Snapshot, file: File): Promise<string> {
  const { value, problem } = await files.read(file, (text) => text)
  if (problem) throw unreadableFile(problem)
  return value
}

export interface Changelog {
  sections: Section[]
  /** What stands above the first section of each file. */
  preambles: Section[]
  /** Why a file could not be read. Of the usual names, that need not matter. */
  unreadable?: ConfigError
}

interface ReadFor {
  tagPrefix?: string
  /** The version that is judged. For a pre-release, the file of its final release is a draft, and so counts. */
  version?: Version
}

function parse({ path, name }: ChangelogFile, text: string, { tagPrefix, version }: ReadFor): Changelog {
  const { sections, preamble } = readChangelogFile(path, text, tagPrefix)
  const whole = { ...preamble, end: preamble.document.source.length }
  if (name?.holds === 'unreleased') return { sections: [{ ...whole, unreleased: true }], preambles: [] }
  // A line's file with no sections is all about the line's first release.
  const isOneRelease = name?.holds === 'version' || (name?.holds === 'minor line' && !sections.length)
  if (!isOneRelease) return { sections, preambles: [preamble] }
  const isOurFinal = version !== undefined && !isFinal(version) && compare(name.version, finalOf(version)) === 0
  const unreleased = isOurFinal || sections[0]?.unreleased === true
  return { sections: [{ ...whole, version: name.version, unreleased }], preambles: [] }
}

export async function readChangelog(files: Snapshot, found: ChangelogFile[], readFor: ReadFor): Promise<Changelog> {
  const readOne = async (file: ChangelogFile): Promise<Changelog> => {
    try {
      return parse(file, await readText(files, file), readFor)
    } catch (thrown) {
      const isOfThisFile = thrown instanceof ConfigError && thrown.place.file === file.path
      if (!isOfThisFile || file.name) throw thrown
      return { sections: [], preambles: [], unreadable: thrown }
    }
  }
  const parts = await Promise.all(found.toSorted(newestFirst).map(readOne))
  return {
    sections: parts.flatMap(({ sections }) => sections),
    preambles: parts.flatMap(({ preambles }) => preambles),
    unreadable: parts.find(({ unreadable }) => unreadable)?.unreadable,
  }
}
