// What the script of a `run:` step does, as far as its text shows.
import { readSource } from '../../../../source/source.js'

/** `/usr/bin/bash -e {0}` and `sh -e {0}`, but not `pwsh` */
const POSIX_SHELL = /\b(?:ba|z)?sh\b/
/** `./upgrade.sh 2>&1 | tee log`, but not `echo x | sudo tee /etc/a` */
const INTO_TEE = /^(?!(?:echo|printf|cat)\b[^&]*$).*(?<!\|)\|&? *(?:sudo )?(?:[\w/]*\/bin\/)?tee\b/
/** The last command of a pipe, unless the pipe only feeds it: `tail -50` in `./upgrade.sh | tail -50` */
const END_OF_PIPE = /^(?!(?:echo|printf|cat|yes)\b[^&|]*\|[^|]*$).*(?<!\|)\|&? *(?:[\w/]*\/bin\/)?((?:[^&|]|>&|&>)+)$/
/** It judges what it reads: `diff - expected`, `grep -q PASSED`. But `grep -v` only filters. */
const JUDGES_INPUT = /^(?:diff|cmp|grep(?!.* -\w*v)|jq -e|sha\d+sum -c)(?: |$)/
/** It passes on what it reads, whatever that says. */
const FILTERS = /^(?:tail|head|sed|awk|grep|cat|sort|uniq|cut|tr|ts|jq)(?: |$)/
/** `./upgrade.sh`, `bash tests/run`, `A=1 python check.py`, or a path in quotes */
const RUNS_A_FILE = /^(?:\w+=[^ (]* |sudo |time |timeout \S+ )*(?:[\w.$"{}-]+\/|"|(?:bash|sh|python3?|node|make) )/
/** It only shows something, or is a condition or a variable's value: `docker logs db`, `ls`, `app --help`, `if …`, `A=$(…)` */
const IS_NO_TEST =
  /^(?:sudo )?(?:(?:echo|printf|cat|ls|find|grep|git|ps|df|du|env|tail|journalctl|if|elif|while|until) |(?:docker|podman|kubectl)\b.* (?:logs|ps|get|describe|images|inspect) |.* --(?:help|version) |[^|]*\$\()/
/** `./upgrade.sh || true`, `|| :`, `|| echo failed` */
const FORGIVEN = /\|\| *(?:[\w/]*\/bin\/)?(?:true|:|exit 0|echo\b[^&|]*)$/
/** What tests nothing: `cd tests`, `export A=1`, `A=1`, `source .venv/bin/activate` */
const PREPARES = /^(?:(?:set|cd|export|echo|printf|mkdir|true|exit 0)\b[^&|(]*|\w+=[^ (]*|(?:source|\.) \S*activate)$/
/** `pytest -m upgrade`, `uv run pytest`, `go test ./...`, `./gradlew :store:test` */
const RUNS_TESTS =
  /(?:^|&& )(?:\w+=\S* |\w+ (?:run|exec|-m) |npx )*(?:pytest|unittest|tox|nox|jest|vitest|mocha|rspec|ctest|ginkgo|bats|(?:go|cargo|dotnet|npm|pnpm|yarn|make|\S*mvnw?|\S*gradlew?) (?:run |\S*:)?test)(?: |$)/

/** One for each line or `;`, without comments, and with quotes in place of what strings hold. */
const commandsOf = (script: string): string[] =>
  readSource('step.sh', script)
    .masked.replace(/\\\n|(?<=\||&&) *\n/g, ' ')
    .split(/[\n;]/)
    .map((command) => command.trim())
    .filter(Boolean)

export const runsTestRunner = (script: string): boolean => commandsOf(script).some((one) => RUNS_TESTS.test(one))

/** Whether an option is on after a command. `set -e` turns one on, and `set +e` off. */
function optionAfter(command: string, option: RegExp, wasOn: boolean): boolean {
  const sign = command.startsWith('set ') ? option.exec(command)?.[1] : undefined
  return sign ? sign === '-' : wasOn
}
const PIPEFAIL = / ([-+])\w*o pipefail/
const STOP_ON_ERROR = / ([-+])(?:\w*e|o errexit)/

/** Whether a pipe without `pipefail` hides the failure of what may be the test, whatever else the script runs. */
function pipesTestAway(command: string): boolean {
  const end = END_OF_PIPE.exec(command)?.[1]
  if (end === undefined || JUDGES_INPUT.test(end) || FORGIVEN.test(command) || IS_NO_TEST.test(command)) return false
  return FILTERS.test(end) || RUNS_A_FILE.test(command) || RUNS_TESTS.test(command)
}

/** Why a script stays green when the test in it fails, if it does. */
export function whyCannotFail({ text, shell }: { text: string; shell: string }): 'pipe' | 'no command' | undefined {
  const isPosix = POSIX_SHELL.test(shell)
  let pipefail = !isPosix || PIPEFAIL.test(shell) || text.includes('PIPESTATUS')
  let stopsOnError = !isPosix || STOP_ON_ERROR.test(shell)
  let canFail = false
  const commands = commandsOf(text)
  for (const [at, command] of commands.entries()) {
    pipefail = optionAfter(command, PIPEFAIL, pipefail)
    stopsOnError = optionAfter(command, STOP_ON_ERROR, stopsOnError)
    if (!pipefail && (INTO_TEE.test(command) || command.split(/ *&& */).some(pipesTestAway))) return 'pipe'
    const isHeard = stopsOnError || at === commands.length - 1 || /\bexit (?!0$)/.test(command)
    const endOfPipe = pipefail ? undefined : END_OF_PIPE.exec(command)?.[1]
    const isHidden = FORGIVEN.test(command) || (endOfPipe !== undefined && !JUDGES_INPUT.test(endOfPipe))
    canFail ||= isHeard && !isHidden && !PREPARES.test(command)
  }
  return canFail ? undefined : 'no command'
}
