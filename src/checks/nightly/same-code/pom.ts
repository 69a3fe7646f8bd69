// Maven's names, as `group:artifact`.
import type { VersionPlace } from './version-lines.js'

const OPENING = /<(?:dependency|plugin|parent|extension|path|artifactItem)>/g
const CLOSING = /<\/(?:dependency|plugin|parent|extension|path|artifactItem)>/
/** How far from its version an artifact is named. */
const NEARBY_LINES = 20

const element = (name: string, xml: string) => new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1]?.trim()

/** A group such as `${project.groupId}` is the project's own, so the artifact alone decides. */
function nameIn(xml: string, inheritedGroup?: string): string {
  const [group = inheritedGroup, artifact = ''] = [element('groupId', xml), element('artifactId', xml)]
  return group === undefined || group.startsWith('${project.') ? artifact : `${group}:${artifact}`
}

/** The dependency, plugin or parent that a version belongs to. Undefined outside of one. */
export function artifactAt(lines: string[], { line, before }: VersionPlace): string | undefined {
  const above = lines.slice(Math.max(0, line - NEARBY_LINES), line).join('') + before
  const opening = [...above.matchAll(OPENING)].at(-1)
  if (!opening || CLOSING.test(above.slice(opening.index))) return undefined
  const fromLine = lines.slice(line, line + NEARBY_LINES).join('')
  const [below = ''] = fromLine.slice(fromLine.indexOf(before) + before.length).split(CLOSING, 1)
  return nameIn(above.slice(opening.index) + below)
}

/** What a pom calls itself, with its group and without. */
export function namesOfPom(xml: string): string[] {
  const [start = '', parent = '', rest = ''] = xml.split(/<\/?parent>/)
  const [own = ''] = (start + rest).split(/<(?:dependencies|dependencyManagement|build)>/, 1)
  return [nameIn(own, element('groupId', parent)), element('artifactId', own) ?? '']
}
