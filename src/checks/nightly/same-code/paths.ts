// What a file is, by its path: prose, housekeeping, a test or an example, or code.
import { compileGlob } from '../../../glob.js'
import type { Policy } from '../../notes/policy.js'

export type NotesPlaces = Pick<Policy, 'changelog' | 'fragments'>

export const WORKFLOWS = '.github/workflows/'
/** The workflows, and the settings of bots such as Dependabot. */
export const GITHUB_SETTINGS = ['.github/*.{yml,yaml}', `${WORKFLOWS}*.{yml,yaml}`]

/** `guide.md`, `logo.svg` */
const PROSE_EXTENSION = /\.(?:md|markdown|mdx|rst|adoc|asciidoc|png|jpe?g|gif|svg|webp|ico)$/i
/** `LICENSE`, `LICENSE-MIT`, `COPYING.LESSER`, `LICENSES/Apache-2.0.txt`; not `LICENSE.py` */
const LICENCE = /(?:^|\/)(?:(?:UN)?LICEN[CS]E|COPYING|NOTICE|README)(?:[-._][A-Z\d]+)*(?:\.txt)?$|^LICENSES\//
/** `license.txt`, and `licence` in the root; not the script `bin/license` */
const LICENCE_IN_ANY_CASE = /^licen[cs]e$|(?:^|\/)licen[cs]e\.txt$/i
const CHANGELOG_NAMES = 'CHANGE[-_]?LOG|CHANGES|HISTORY|NEWS|RELEASES|RELEASE[-_]?NOTES'
const MARKUP = String.raw`(?:\.(?:md|markdown|rst|txt|adoc|asciidoc|org|textile|rdoc|pod|wiki|mediawiki|tex|texi|html))?`
/** In the root in any case (`ChangeLog`), and below it in capitals (`core/NEWS.txt`). */
const CHANGELOGS = [
  new RegExp(String.raw`^(?:${CHANGELOG_NAMES})${MARKUP}$`, 'i'),
  new RegExp(String.raw`/(?:${CHANGELOG_NAMES})${MARKUP}$`),
  /(?:^|\/)(?:debian\/changelog|src\/changes\/changes\.xml|CHANGELOG-[\d.x]+\.txt)$/,
]
const FRAGMENTS = [
  /(?:^|\/)(?:newsfragments|(?:changelog|changes|news|NEWS)\.d|\.(?:changeset|changes|changelog|chloggen|unreleased))\//, // changelog.d/12.fix
  /(?:^|\/)(?:changelogs?\/(?:fragments|unreleased)|releasenotes\/notes)\/(?![^/]*\.(?:sql|xml)$)/, // changelogs/fragments/timers.yml
  /(?:^|\/)metadata\/(?:android\/)?[^/]+\/changelogs\/\w+\.txt$/, // fastlane/metadata/android/en-US/changelogs/42.txt
  /^(?:changelog|changes|news)\/\d+\.txt$/, // changelog/123.txt
  // Folders of these names may hold code too: news/12.bugfix, changes/+timers.feature.txt
  /^(?:changelog|changes|news)\/[^/]+\.(?:feature|bugfix|fix|doc|removal|misc|breaking|added|changed|fixed|removed|deprecated|security|trivial)(?:\.\d+)?(?:\.txt)?$/,
]
const HOUSEKEEPING = [
  /(?:^|\/)(?:AUTHORS|CONTRIBUTORS|CONTRIBUTING|MAINTAINERS|CODEOWNERS|OWNERS|CREDITS|THANKS|COPYRIGHT)(?:\.txt)?$/, // AUTHORS.txt
  /(?:^|\/)(?:\.gitignore|\.mailmap|\.editorconfig|\.git-blame-ignore-revs|\.all-contributorsrc|\.zenodo\.json|CITATION\.cff)$/,
  /^(?:authors|contributors|maintainers)(?:\.(?:txt|ya?ml))?$/i, // in the root, in any case
  /^\.github\/(?:ISSUE|DISCUSSION)_TEMPLATE\//,
]
/** Below one of these, a folder called `docs` is a package. */
const SOURCE_FOLDERS = ['src', 'lib', 'app', 'apps', 'pkg', 'internal', 'cmd']
const TEST_FOLDERS = ['test', 'tests', '__tests__', 'testdata', 'example', 'examples']
/** Where folders spell a JVM package, such as `src/main/java/org/acme/test/` or `com/example/`. */
const PACKAGE_PATH = /(?<=^|\/)(?:src\/(?:main|\w+Main)|(?:com|org|net)\/example)\/.*/s

const TEST_FILES = [
  /_test\.(?:go|py|rb|exs|dart|c|cc|cpp)$/, // store_test.go
  /(?:^|\/)(?:test_[^/]*|conftest)\.py$/, // test_store.py
  /\.(?:test|spec)\.[cm]?[jt]sx?$/, // store.test.ts
  /_spec\.(?:rb|cr|lua|js)$/, // store_spec.rb
  /[a-z\d]Tests?\.(?:java|kt|scala|groovy|cs|php|swift)$/, // StoreTest.java
]

const foldersOf = (path: string) => path.split('/').slice(0, -1)

/** As in a policy: a folder's name stands for all below it, and `!` excludes. */
export function matchesGlobs(path: string, globs: readonly string[]): boolean {
  const fits = (glob: string) => path === glob || [glob, `${glob}/**`].some((one) => compileGlob(one).regex.test(path))
  const exclusions = globs.filter((glob) => glob.startsWith('!'))
  return (
    globs.some((glob) => !exclusions.includes(glob) && fits(glob)) && !exclusions.some((glob) => fits(glob.slice(1)))
  )
}

/** The changelog and its fragments. */
export function isReleaseNotes(path: string, { changelog, fragments }: NotesPlaces): boolean {
  const places = [changelog?.replace(/\{(?:version|major|minor)\}/g, '*'), fragments].filter((one) => one !== undefined)
  return [...CHANGELOGS, ...FRAGMENTS].some((name) => name.test(path)) || matchesGlobs(path, places)
}

function isInDocs(path: string): boolean {
  const first = foldersOf(path).find((folder) => folder === 'docs' || SOURCE_FOLDERS.includes(folder))
  return first === 'docs'
}

export function isProse(path: string, notes: NotesPlaces): boolean {
  const byName = [PROSE_EXTENSION, LICENCE, LICENCE_IN_ANY_CASE].some((name) => name.test(path))
  return byName || isInDocs(path) || isReleaseNotes(path, notes)
}

export const isHousekeeping = (path: string): boolean => HOUSEKEEPING.some((name) => name.test(path))

export function isTestOrExample(path: string): boolean {
  // Further down, `spec` is as often a package.
  if (path.startsWith('spec/')) return true
  const inTestFolder = foldersOf(path.replace(PACKAGE_PATH, '')).some((folder) => TEST_FOLDERS.includes(folder))
  const isShipped = /(?:^|\/)src\/main\//.test(path)
  return inTestFolder || (!isShipped && TEST_FILES.some((name) => name.test(path)))
}

export const isCoveredByDefault = (path: string, notes: NotesPlaces = {}): boolean =>
  !isProse(path, notes) && !isHousekeeping(path) && !isTestOrExample(path) && !path.startsWith('.github/')
