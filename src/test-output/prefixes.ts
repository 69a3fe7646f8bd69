// What wrappers put before a runner's lines.

/** `release-gate upgrade` puts this before what the project's commands print. Nothing in such a line counts. */
export const QUOTED = '┆'

/** Lines behind these come from several programs at once. The group tells which. */
const PROGRAMS = [
  /(#\d+) \d+\.\d+/, // docker build: `#12 3.141 `
  /(?!(?:ok|FAILED) \|)([A-Za-z][\w.-]*) +\|/, // docker compose: `tests-1  | `, but not Deno's `ok | 3 passed`
  /((?:[a-z@/]|[A-Z][a-z])[\w@./-]*[:#][a-z][\w-]*(?::[a-z\d][\w-]*)*):/, // turbo: `store:test: `, `store#test: `, and `//:test: ` for the root
  /([a-z@.][\w@./-]* (?:test|e2e)[\w:-]*):/, // pnpm: `packages/store test: `
  /(@[\w.-]+\/[\w.-]+):/, // lerna: `@acme/store: `
  /(\d{1,4}):/, // ctest -V: `2: `
  /\[(?!CROSS-VERSION)(\d{1,2}|[A-Za-z@][\w@./:-]*)\]:?/, // concurrently, yarn and kubectl: `[0] `, `[store]: `
]
/** These say nothing of who printed the line. */
const LOG_HEADS = [
  /(?:\d[\d:.,TZ -]{0,27} )?(?:\[[\w -]{1,40}\] )??\[(?:INFO|WARN|WARNING|ERROR)\]/, // Maven: `03:04:05 [main] [INFO] `
  / +\[(?:exec|java|junit)\]/, // Ant
  /\d{4}-\d\d-\d\dT[\d:.]+Z/, // `docker logs -t`
]
/** nx's `store: `, which is a prefix only if nx has announced that project. */
const PROJECT = /^(\S+):(?: |$)/
const atStart = (patterns: RegExp[], after = '') =>
  new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})${after}`)
const PROGRAM = atStart(PROGRAMS, '(?: |$)')
/** Its flag makes it say where it ended. */
const LOG_HEAD = new RegExp(atStart(LOG_HEADS, '(?: |$)'), 'y')

/** Spares most lines the lists above, which take longer to rule out. */
const MAY_BE_PREFIX = atStart([
  /[#[@]| +\[/, // `#12`, `[0`, `@acme`
  /\d+(?::(?: |$)|-\d\d-\d\dT)|\d[\d:.,TZ -]*?\[/, // `2: `, `2027-01-02T`, `4512 [`
  /(?:[a-z./]|[A-Z][a-z])[^ :#]*?(?:[:#][a-z]| [ |]| test| e2e)/, // `store:t`, `db |`, `store test`
  /[A-Z][^ :]*? [ |]/, // `API-1  |`
])

export interface Prefix {
  /** The program that printed the line, if the prefix says. */
  name?: string
  length: number
}

function knownPrefix(line: string): Prefix | undefined {
  LOG_HEAD.lastIndex = 0
  if (LOG_HEAD.test(line)) return { length: LOG_HEAD.lastIndex }
  const found = PROGRAM.exec(line)
  return found ? { name: found.slice(1).find(Boolean), length: found[0].length } : undefined
}

/** `projects` are those that nx has announced. */
export function prefixOf(line: string, projects: ReadonlyMap<string | undefined, unknown>): Prefix | undefined {
  const known = MAY_BE_PREFIX.test(line) ? knownPrefix(line) : undefined
  if (known || !projects.size) return known
  const [prefix, name] = PROJECT.exec(line) ?? []
  return prefix && projects.has(name) ? { name, length: prefix.length } : undefined
}
