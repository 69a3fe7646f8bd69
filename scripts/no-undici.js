// Stands in for undici in the bundle. @actions/github and @actions/http-client import it for clients that the gate
// never calls (its requests go through src/github/transport.ts), and loading it would delay the first request.
export class ProxyAgent {}

export function fetch() {
  throw new Error('undici is not part of this bundle')
}
