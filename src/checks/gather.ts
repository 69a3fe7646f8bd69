import { gatherFormats, type FormatFacts } from './formats/gather.js'
import { gatherManifests } from './version/gather.js'
import { gatherNotes, type NotesFacts, type NotesScope } from './notes/gather.js'
import type { Scope } from './scope.js'
import { gatherSurfaces, type SurfaceFacts } from './surfaces/gather.js'
import type { Value } from './values.js'

/** All that the files of two commits say. */
export interface ContentFacts {
  formats: FormatFacts[]
  surfaces: SurfaceFacts[]
  manifests: Value[]
  notes: NotesFacts
}

export async function gatherContent(scope: Scope & NotesScope): Promise<ContentFacts> {
  const { head, policy } = scope
  const [formats, surfaces, manifests, notes] = await Promise.all([
    gatherFormats(scope),
    gatherSurfaces(scope),
    head.version ? gatherManifests(head.files, policy) : [],
    gatherNotes(scope),
  ])
  return { formats, surfaces, manifests, notes }
}
