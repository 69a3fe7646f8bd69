// Where the server is, for the driver and for commands.
import { NoVerdict, type Variables } from '../../session.js'

const EXAMPLE = '`postgres://USER:PASSWORD@127.0.0.1:5432/postgres`'

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    // A password may hold a bare `%`.
    return text
  }
}

/** `DATABASE_URL` is never taken, since it may name a database that matters. */
export function serverIn(env: Variables): URL {
  const given = env.UPGRADE_POSTGRES_URL?.trim()
  if (!given) {
    throw new NoVerdict(
      '`UPGRADE_POSTGRES_URL` is not set, so there is no server to test on.',
      `Set it to a throw-away server, as in ${EXAMPLE}. Its role must be able to create databases.`,
    )
  }
  const url = URL.canParse(given) ? new URL(given) : undefined
  if (!url || !/^postgres(?:ql)?:$/.test(url.protocol) || !(url.hostname || url.searchParams.get('host'))) {
    throw new NoVerdict(
      '`UPGRADE_POSTGRES_URL` is not the URL of a PostgreSQL server.',
      `Write it as ${EXAMPLE}. In a password, write \`/\` as \`%2F\`, \`#\` as \`%23\` and \`?\` as \`%3F\`.`,
    )
  }
  return url
}

const passwordOf = (url: URL): string => url.searchParams.get('password') ?? decoded(url.password)

/** Each spelling of the password that a command may print. */
export function secretsOf(url: URL): string[] {
  const password = passwordOf(url)
  const inQuery = new URLSearchParams({ password }).toString().slice('password='.length)
  return [password, url.password, encodeURIComponent(password), inQuery].filter(Boolean)
}

export function withDatabase(server: URL, database: string): URL {
  const url = new URL(server)
  // SQLAlchemy knows only this spelling, and the others know both.
  url.protocol = 'postgresql:'
  url.pathname = database
  // It would win over the path.
  if (url.searchParams.has('dbname')) url.searchParams.delete('dbname')
  return url
}

export const variablesOf = (url: URL): Variables => ({
  DATABASE_URL: url.href,
  // `[::1]` is the host `::1`.
  PGHOST: url.searchParams.get('host') ?? decoded(url.hostname).replace(/^\[(.*)\]$/, '$1'),
  PGPORT: url.searchParams.get('port') ?? (url.port || '5432'),
  PGUSER: url.searchParams.get('user') ?? (decoded(url.username) || undefined),
  PGPASSWORD: passwordOf(url) || undefined,
  PGDATABASE: url.pathname.slice(1),
  PGSSLMODE: url.searchParams.get('sslmode') ?? undefined,
})

/** Without this, the driver takes `sslmode` more strictly than psql does, and the port from the caller's `PGPORT`. */
export function forDriver(address: URL): string {
  const url = new URL(address)
  url.searchParams.set('uselibpqcompat', 'true')
  url.searchParams.set('port', variablesOf(address).PGPORT ?? '')
  if (['allow', 'prefer'].includes(url.searchParams.get('sslmode') ?? '')) url.searchParams.delete('sslmode')
  return url.href
}
