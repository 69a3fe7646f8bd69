// What `init` hands each finder, and what a finder gives back.
import type { Report } from '../report/report.js'
import type { Snapshot } from '../repository/snapshot.js'
import type { Version } from '../version.js'

export interface PastRelease {
  tag: string
  version: Version
  files: Snapshot
}

export interface SourceFile {
  path: string
  text: string
}

export interface Search {
  /** Ignores case. git runs it, so it keeps to what POSIX and Perl regexes share. */
  pattern: string
  extensions: readonly string[]
  /** Default: the project's own files, without its tests. */
  among?: (path: string) => boolean
  /** Default: the last commit. */
  at?: Snapshot
}

/** A policy as it is written, without defaults. */
export type Draft = Record<string, unknown>

/** The repository that `init` looks through. */
export interface Project {
  /** The last commit. */
  files: Snapshot
  paths: string[]
  /** Without tests, examples, vendored code, and packages that are released apart. */
  ownPaths: string[]
  /** Whether a path would be among those. */
  isOwn: (path: string) => boolean
  defaultBranch: string
  /** Those of the live family of tags that lead up to the last commit, oldest first. */
  releases: PastRelease[]
  /** Tags of that family with a higher version than the last release, and yet from before it. */
  olderButHigher: string[]
  /** Absent where it is the usual one. */
  tagPrefix?: string
  /** The newest tag of each other family that is still in use. */
  otherTags: { tag: string; prefix: string }[]
  /** Where the tags are those of one package among several: its folder, then those of the packages that it uses. */
  packageFolders: string[]
  /** Empty for a file that is absent or is no text. */
  read: (path: string, at?: Snapshot) => Promise<string>
  search: (search: Search) => Promise<SourceFile[]>
  /** What the gate says under a policy. With no `release` it judges the last commit. */
  judge: (policy: Draft, trial?: Trial) => Promise<Report>
}

export interface Trial {
  release?: PastRelease
  /** Without one, the gate only shows whether it can read all that the policy names. */
  previous?: PastRelease
  /** The changelog is slow to read, and few questions need it. */
  withNotes?: boolean
}

/** One key of the policy. A later setting replaces an earlier one, and an undefined value takes the key out. */
export interface Setting {
  path: string[]
  value: unknown
  /** Stands above the key in the file. */
  comment?: string
}

/** Something that was seen and is not in the policy, or that the user must do for the policy to work. */
export interface Offer {
  text: string
  /** What to add if it does belong there. */
  add?: Setting
  /** Or what to run. */
  command?: string
}

/** The upgrade test that the user named, by the keys of `nightly`. */
export type Choice = Partial<Record<'workflow' | 'job' | 'step' | 'tests' | 'results' | 'branch', string>>

export interface Workflow {
  file: string
  /** Its `name`, by which `workflow_run` knows it. */
  title: string
  crons: string[]
  /** A push to the default branch starts it. */
  onPush: boolean
  /** It has `workflow_dispatch`, and needs no input. */
  canBeStarted: boolean
}

export interface NewFile {
  path: string
  text: string
}

export interface Discovery {
  /** The lines of its row. With none, it has no row. */
  says: string[]
  settings?: Setting[]
  offers?: Offer[]
  /** How to name by hand what it looks for. */
  example?: Setting
  /** The workflows that give proof. */
  nightlies?: Workflow[]
  /** Further files to write. */
  files?: NewFile[]
  /** Fits what was found to the past releases. The last finder goes first. */
  tune?: (draft: Draft) => Promise<Tuning>
}

export interface Tuning {
  settings: Setting[]
  /** What was chosen, and why. */
  choices: string[]
  offers: Offer[]
}

export type Discover = (project: Project) => Promise<Discovery>
