// Finds the .proto files of what is stored, and leaves out those of an API.
import { posix } from 'node:path'
import { escapeGlob } from '../glob.js'
import { count, quoteAll } from '../text.js'
import { unique } from '../collections.js'
import type { Discover, Doubt, Project, SourceFile } from './discovery.js'
import { oneOrList, shorten } from './globs.js'
import { isInside, wordsOf } from './paths.js'
import { stateFormatOf } from './formats/versions.js'

const STORED = /^(?:state|stor(?:e|age)|persist\w*|snapshot|checkpoint|wal|journal|disk|db|datastore|backup|manifest)$/
const SPOKEN = /^(?:api|apis|rpc|grpc|services?|wire|protocol)$/
/** Copies of other people's definitions. */
const IMPORTED = /(?:^|\/)(?:google|gogoproto|validate|opentelemetry|grpc|protoc-gen-\w+)\//
const SERVICE = /^\s*service\s+\w+\s*\{/m
/** `message ListRequest {`, or `extend google.protobuf.FieldOptions {` */
const CALL = /^\s*(?:message\s+\w*(?:Request|Response|Reply|Req|Resp)\b|extend\s+google\.)/m
const SETTINGS = /^conf(?:ig)?$/
const OWN_FORMAT = 'stored messages'

/** In a project that has services, a file with a request or a response is theirs unless its path says otherwise. */
function storedAmong(protos: SourceFile[]): string[] {
  const messages = protos.filter(({ text }) => !SERVICE.test(text))
  const says = (path: string, kind: RegExp) => wordsOf(path).some((word) => kind.test(word))
  const isStored = ({ path, text }: SourceFile) => {
    if (says(posix.dirname(path), STORED)) return true
    if (says(path, SPOKEN)) return false
    return says(path, STORED) || messages.length === protos.length || !(CALL.test(text) || says(path, SETTINGS))
  }
  return messages.filter(isStored).map(({ path }) => path)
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

export const discover: Discover = async (project) => {
  const paths = project.ownPaths.filter((path) => path.endsWith('.proto') && !IMPORTED.test(path))
  const stored = storedAmong(await Promise.all(paths.map(async (path) => ({ path, text: await project.read(path) }))))
  const spoken = paths.filter((path) => !stored.includes(path))
  const doubts: Doubt[] = []
  if (spoken.length) {
    const text = `Left out as an API: ${count(spoken.length, '.proto file')}. If such messages are stored too, add:`
    doubts.push({
      text,
      add: { path: ['formats', 'messages'], value: { protos: oneOrList(globsFor(spoken, project)) } },
    })
  }
  if (!stored.length) return { says: ['no .proto file of stored messages'], doubts }

  const globs = globsFor(stored, project)
  // Protos that are newer than the last release would move the format's `since` past it.
  const areNew = (await project.releases.at(-1)?.files.glob(globs))?.length === 0
  const format = (areNew ? undefined : (await stateFormatOf(project))?.name) ?? OWN_FORMAT
  return {
    says: [`${count(stored.length, 'file')} in ${quoteAll(globs, 3)}`],
    settings: [{ path: ['formats', format, 'protos'], value: oneOrList(globs) }],
    doubts,
    guards: true,
  }
}
