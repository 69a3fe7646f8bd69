import { ConfigError } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'
import { quote } from '../text.js'

export interface Entry {
  kind: 'file' | 'link' | 'folder' | 'submodule'
  sha: string
  size?: number
}
export type Folder = ReadonlyMap<string, Entry>

export interface File {
  path: string
  sha: string
  /** A clone does not tell it. */
  size?: number
  /** Then `sha` is its commit. */
  submodule?: true
}

export interface Tag {
  name: string
  /** The commit, or the tag object of an annotated tag. */
  sha: string
  annotated: boolean
}

export interface Branch {
  name: string
  commit: string
}

/** How one commit stands to another. */
export type Relation = 'same' | 'ancestor' | 'descendant' | 'unrelated'

/** Files, tags and ancestry, from the API or from local git. */
export interface Repository {
  tags(): Promise<Tag[]>
  /** In a clone, a name stands once for each commit that the branch or a remote's copy of it is at. */
  branches(): Promise<Branch[]>
  commitOf(tag: Tag): Promise<string>
  relation(commit: string, other: string): Promise<Relation>
  onBranch(commit: string, branch: string): Promise<boolean>
  root(commit: string): Promise<Folder>
  folder(sha: string): Promise<Folder>
  blob(file: File): Promise<Uint8Array>
  /** Starts reading a file together with its commit's tree, which saves a trip. It never fails. */
  preload(commit: string, path: string): void
  /** Throws if this copy may lack one of the tags that `matters` picks. */
  assertHasTags?(matters: (name: string) => boolean, foundPrevious: boolean): Promise<void>
}

export function kindOf(mode: string): Entry['kind'] {
  if (mode === '120000') return 'link'
  if (mode === '160000') return 'submodule'
  return mode.endsWith('40000') ? 'folder' : 'file'
}

/** The id of no bytes, in SHA-1 and in SHA-256. */
const EMPTY_BLOBS = [
  'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
  '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813',
]

export const isEmpty = ({ sha }: File): boolean => EMPTY_BLOBS.includes(sha)

export const tooLarge = (path: string): ConfigError =>
  new ConfigError(
    `${quote(path)} is larger than the limit of ${inMiB(LIMITS.fileBytes)} for one file.`,
    'Split the file, or narrow the policy so that it is not read. To narrow it needs a waiver.',
    { file: path },
  )
