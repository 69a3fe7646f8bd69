// A project for `init`'s finders, without git.
import { isOwn } from '../../src/init/paths.js'
import { Snapshot } from '../../src/repository/snapshot.js'
import { GitStore } from './git-store.js'

export function projectOf(texts, more = {}) {
  const git = new GitStore()
  const commit = git.commit(texts)
  const folder = async (sha) =>
    new Map(
      [...git.entriesOf(sha)].map(([name, one]) => [
        name,
        { sha: one.sha, kind: one.mode === '40000' ? 'folder' : 'file' },
      ]),
    )
  const repository = {
    root: (id) => folder(git.objects.get(id).tree),
    folder,
    blob: async ({ sha }) => git.objects.get(sha).body,
  }
  const paths = Object.keys(texts).sort()
  return {
    files: new Snapshot(repository, commit),
    paths,
    ownPaths: paths.filter(isOwn),
    isOwn,
    defaultBranch: 'main',
    releases: [],
    olderButHigher: [],
    otherTags: [],
    packageFolders: [],
    read: async (path) => texts[path] ?? '',
    search: async ({ pattern, extensions, among = isOwn }) =>
      paths
        .filter(
          (path) =>
            extensions.includes(path.split('.').at(-1)) && among(path) && new RegExp(pattern, 'i').test(texts[path]),
        )
        .map((path) => ({ path, text: texts[path] })),
    ...more,
  }
}
