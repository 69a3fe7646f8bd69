// Guards the .proto files that say that they are stored, and offers the others.
import { escapeGlob } from '../glob.js'
import { count, quoteSome } from '../text.js'
import { unique } from '../collections.js'
import type { Discover, Draft, Offer, Project, SourceFile, Tuning } from './discovery.js'
import { oneOrList, shorten } from './globs.js'
import { isInside, wordsInName } from './paths.js'
import { entriesOf, joinTunings, leftOut, whyNoisy } from './tuning.js'
import { stateFormatOf } from './formats/versions.js'

const PATH_SAYS_STORED = /^(?:state|stor(?:e|ed|age)|persist\w*)$/
/** "Persisted in the journal", "keyed state"; but not "the state of the engine" */
const COMMENT_SAYS_STORED =
  /(?:\/\/|\/\*|^\s*\*).*\b(?:persist(?:ed|ent)|(?<!not |never )stored|on.disk|(?:keyed|operator|saved|stored) state)\b/im
/** Copies of other people's definitions. */
const IMPORTED = /(?:^|\/)(?:google|gogoproto|validate|opentelemetry|grpc|protoc-gen-\w+)\//
const HAS_SERVICE = /^\s*service\s+\w+\s*\{/m
/** `message ListRequest {` */
const HAS_CALLS = /^\s*message\s+\w*(?:Request|Response|Reply|Req|Resp)\b/m
const OWN_FORMAT = 'stored messages'

/** An API speaks of what it stores too, so a file with a request needs both signs. */
function saysStored({ path, text }: SourceFile): boolean {
  if (HAS_SERVICE.test(text)) return false
  const signs = [wordsInName(path).some((word) => PATH_SAYS_STORED.test(word)), COMMENT_SAYS_STORED.test(text)]
  return HAS_CALLS.test(text) ? signs.every(Boolean) : signs.some(Boolean)
}

/** Each file is named by the outermost folder that holds no other kind, so that new files are guarded too. */
function globsFor(wanted: string[], { paths }: Project): string[] {
  const chosen = new Set(wanted)
  const others = paths.filter((path) => path.endsWith('.proto') && !chosen.has(path))
  const outermost = (path: string) =>
    path
      .split('/')
      .map((_, at, parts) => parts.slice(0, at).join('/'))
      .find((folder) => folder && !others.some((other) => isInside(other, folder)))
  const folders = unique(wanted.flatMap((path) => outermost(path) ?? []))
  const single = wanted.filter((path) => !folders.some((folder) => isInside(path, folder)))
  return [...folders.map((folder) => `${escapeGlob(folder)}/**/*.proto`), ...shorten(single, others)]
}

async function tuneProtos(project: Project, draft: Draft, format: string, protos: unknown): Promise<Tuning> {
  const noise = await whyNoisy(project, { formats: { [format]: { protos } } }, 'proto.')
  if (!noise) return joinTunings([])
  const hasMore = entriesOf(draft.formats).some(([name, spec]) => name === format && Object.keys(spec).length > 1)
  const setting = hasMore
    ? { path: ['formats', format, 'protos'], value: protos }
    : { path: ['formats', format], value: { protos } }
  return leftOut(setting, noise)
}

export const discover: Discover = async (project) => {
  const paths = project.ownPaths.filter((path) => path.endsWith('.proto') && !IMPORTED.test(path))
  const protos = await Promise.all(paths.map(async (path) => ({ path, text: await project.read(path) })))
  const stored = protos.filter(saysStored).map(({ path }) => path)
  const others = paths.filter((path) => !stored.includes(path))
  const offers: Offer[] = []
  if (others.length) {
    offers.push({
      text: `Nothing says that the messages of ${count(others.length, '.proto file')} are stored. If they are, add:`,
      add: { path: ['formats', 'messages'], value: { protos: oneOrList(globsFor(others, project)) } },
    })
  }
  if (!stored.length) return { says: [], offers }

  const globs = globsFor(stored, project)
  // Protos that are newer than the last release would make the whole format unreadable there.
  const areNew = (await project.releases.at(-1)?.files.glob(globs))?.length === 0
  const format = (areNew ? undefined : (await stateFormatOf(project))?.name) ?? OWN_FORMAT
  return {
    says: [`${count(stored.length, 'file')} in ${quoteSome(globs, 3)}`],
    settings: [{ path: ['formats', format, 'protos'], value: oneOrList(globs) }],
    offers,
    tune: (draft) => tuneProtos(project, draft, format, oneOrList(globs)),
  }
}
