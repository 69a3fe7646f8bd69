// Steps that run no test: they upload, report, debug, install or clean up. Their definition says so, or else their name.
import type { StepDefinition } from '../../gather/workflow-files.js'
import { runsTestRunner } from './scripts.js'

/** `Upload logs`, `Set up Go`, `Tear down the cluster`. Not save or restore, which an upgrade test does too. */
const CHORE_VERB =
  /^(?:upload|publish|report|archive|attach|collect|gather|capture|dump|print|show|display|cache|check ?out|download|install|set ?up|debug|clean|tear ?down|shut ?down|stop|destroy|delete|remove|prune|free|cancel|notify|alert|annotate|comment|summari[sz]e|(?:create|open|file) (?:an? )?(?:\w+ )?issue)/
/** `Test report`, `Slack notification`, `Docker logs on failure` */
const CHORE_NOUN =
  /\b(?:logs?|reports?|results|summary|artifacts?|diagnostics|notifications?|alerts?|e-?mail|slack|codecov|coveralls|tmate|clean ?up|tear ?down|cache|dependencies|(?:logs?|artifacts?|coverage|reports?|results) upload|(?:debug|ssh|tmate) session)(?: (?:on|if|after) \w+)?$/
/** GitHub calls a step without a name after its action or command: `Run actions/upload-artifact@v5`, `Run pip install .` */
const CHORE_COMMAND =
  /^run (?:\S*(?:upload|download|checkout|cache|setup|install|report|codecov|coveralls|tmate|slack)\S*@|(?:sudo )?(?:[\w.-]+ ){1,3}(?:install|ci|sync|logs|down|prune)(?: |$)|(?:rm|cat|tail|ls|df) )/
/** `Run tests`, `Verify the logs`, `Upgrade` */
const TEST_VERB =
  /^(?:run|exec|verify|validate|assert|check(?! ?out)|compare|upgrade|migrate|pytest\b|test(?! (?:logs?|reports?|results|summary|artifacts?|clean ?up|tear ?down)\b))/
/** `Install tests` tests the installer, and `Clean up after the tests` does not. */
const TEST_NOUN = /\b(?:tests?|suite|checks?|e2e|pytest|scenarios?|upgrades?|migrations?|compatibility)$/
const ABOUT_TESTS = / (?:after|before|for|from|of|if|on|when) /
/** `Soak with debug logs` is a soak. */
const MANNER = / (?:with|without|using|under|against) .*/

const runsTests = (part: string) => TEST_VERB.test(part) || (TEST_NOUN.test(part) && !ABOUT_TESTS.test(part))

/** `Run acme/setup-and-test@v1` runs tests, whatever else its action or its owner is called. */
function isTestAction(stepName: string): boolean {
  const action = /^run (\S+)@/.exec(stepName)?.[1] ?? ''
  return TEST_NOUN.test(action.replace(/[-_/]/g, ' ').replace(/ action$/, ''))
}

function isChoreByName(stepName: string): boolean {
  // Without its emoji, and without a remark such as `(Linux)`.
  const name = stepName
    .toLowerCase()
    .replace(/^[^a-z]+/, '')
    .replace(/ \([^(]*\)$/, '')
  const [first = '', ...rest] = name.split(/ and | then |[,;&+|]+/).map((part) => part.trim().replace(MANNER, ''))
  if (rest.some((part) => runsTests(part) || (/\btest\b/.test(part) && name.startsWith('run ')))) return false
  if (CHORE_COMMAND.test(first)) return !isTestAction(first)
  return !runsTests(first) && (CHORE_VERB.test(first) || CHORE_NOUN.test(first))
}

/** `failure()`, `${{ failure() || cancelled() }}`, `failure() && env.DEBUG` */
const ONLY_AFTER_TROUBLE =
  /^(?:\$\{\{)? *(?:failure|cancelled)\(\) *(?:\|\| *(?:failure|cancelled)\(\) *|&&[^|]*)?(?:\}\})?$/

/** `steps.cache.outputs.cache-hit != 'true'` */
const ONLY_WITHOUT_CACHE = /^(?:\$\{\{)? *!? *steps\.[\w-]+\.outputs\.cache-hit *(?:!= *'?true'? *)?(?:\}\})?$/

function isChoreAsDefined(name: string, { uses, run, if: condition }: StepDefinition): boolean {
  const when = String(condition).trim()
  // A step that runs only once the job has failed is no part of a green job's proof.
  if (ONLY_AFTER_TROUBLE.test(when)) return true
  const action = typeof uses === 'string' ? `run ${uses.toLowerCase()}` : ''
  if (isTestAction(action) || (typeof run === 'string' && runsTestRunner(run))) return false
  if (ONLY_WITHOUT_CACHE.test(when) && !TEST_NOUN.test(name.toLowerCase())) return true
  return isChoreByName(name) || (isChoreByName(action) && !runsTests(name.toLowerCase()))
}

/** `definitions` are those that the step may have in its workflow. */
export const isChore = (name: string, definitions: StepDefinition[] = []): boolean =>
  definitions.length ? definitions.every((one) => isChoreAsDefined(name, one)) : isChoreByName(name)
