// Which of a policy's waivers hold for a release.
import type { Waiver } from './check.js'
import { policyOf, type Release, type Scope } from './scope.js'
import type { WithWaivers } from './waivers.js'
import { compare, finalOf, parseLooseVersion, spells, type Version } from '../version.js'

/** A release's waivers cover its pre-releases too. With no version yet, those of any later release apply. */
function isFor(waived: string, version: Version | undefined, previous: Version | undefined): boolean {
  if (version) return spells(waived, version) || spells(waived, finalOf(version))
  const named = parseLooseVersion(waived)
  return !previous || (named !== undefined && compare(named, previous) > 0)
}

const inOneLine = (text: string) => text.trim().replace(/\s+/g, ' ')

/** Each subject is spent alone, so that adding one to an old list does not bring the others back. */
function withoutSpent(waiver: Waiver, earlier: Waiver[]): Waiver {
  const alike = earlier.filter(
    ({ code, reason }) => code === waiver.code && inOneLine(reason) === inOneLine(waiver.reason),
  )
  const spent = new Set(alike.flatMap(({ subject }) => subject))
  return { ...waiver, subject: waiver.subject.filter((subject) => !spent.has(subject)) }
}

/** The waivers that hold for the release after `previous`. `version` is that release's, where it is settled. */
export async function waiversInForce(
  waivers: Waiver[],
  version: Version | undefined,
  previous: Release<WithWaivers> | undefined,
): Promise<Waiver[]> {
  const earlier = previous && waivers.length ? ((await policyOf(previous))?.waivers ?? []) : []
  return waivers
    .filter((waiver) => waiver.version === undefined || isFor(waiver.version, version, previous?.version))
    .map((waiver) => (waiver.version === undefined ? withoutSpent(waiver, earlier) : waiver))
    .filter(({ subject }) => subject.length > 0)
}

/** Today's waivers with no version are for the next release. A past release has those that it was made with. */
export async function waiversWritten({ policy, past, head }: Scope<WithWaivers>): Promise<Waiver[]> {
  if (!past) return policy.waivers
  const own = (await policyOf(head))?.waivers ?? []
  return [...policy.waivers.filter(({ version }) => version !== undefined), ...own]
}
