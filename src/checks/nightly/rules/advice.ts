// What to do about a finding that a new run would clear.
import { quote, quoteAll, shellWord, short } from '../../../text.js'
import { ofThisCode, type NightlyFacts } from '../facts.js'

const AGAIN = 'and run the gate again when it is done'

const runOn = (workflow: string, ref = '') => `gh workflow run ${shellWord(workflow)} --ref ${shellWord(ref)}`

function command({ policy, commit, startingPoint }: NightlyFacts): string {
  const { ref, state } = startingPoint ?? {}
  const branch = `nightly-${short(commit)}`
  const commands = [
    state?.startsWith('disabled') && `gh workflow enable ${shellWord(policy.workflow)}`,
    // A run starts from a branch or a tag, and not from a commit.
    !ref && `git push origin ${commit}:refs/heads/${branch}`,
    runOn(policy.workflow, ref?.name ?? branch),
  ]
  return quote(commands.filter(Boolean).join(' && '))
}

/** Where a run that a person starts is no proof. */
function withoutDispatch({ policy, search, ageHours }: NightlyFacts): string {
  const run = ofThisCode(search)?.run
  if (run && run.conclusion !== 'success' && ageHours <= policy['max-age-hours']) {
    return `Re-run it with ${quote(`gh run rerun ${run.id}`)}, ${AGAIN}.`
  }
  const events = quoteAll(policy.events, 'or')
  return `Only a run that ${events} starts counts. Wait for one of this code, or set \`start-nightly: true\`, whose run always counts.`
}

export function howToStart(facts: NightlyFacts): string {
  const { policy, mayStart, start, startingPoint } = facts
  if (facts.inPullRequest) return 'The tag will need a run: start one after the merge, or let `start-nightly` do it.'
  const why = start?.outcome === 'not started' ? `\`start-nightly\` started no run: ${start.why}. ` : ''
  if (!mayStart && !policy.events.includes('workflow_dispatch')) return withoutDispatch(facts)
  if (startingPoint?.lacksTrigger) {
    const later = quote(runOn(policy.workflow, facts.branches.names[0]))
    return `${why}${quote(policy.workflow)} cannot be started by hand. Commit \`workflow_dispatch:\` under its \`on:\`, start a run with ${later}, ${AGAIN}.`
  }
  return `${why}Start one with ${command(facts)}, ${AGAIN}.`
}
