import { memo } from '../async.js'
import { GitHubError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { quote } from '../text.js'
import { json, type Body, type Schema } from './bodies.js'
import type { Client } from './client.js'
import type { Endpoint, InRepository } from './requests.js'

/** Reads every item, or as many pages as are `enough`. Undefined where there is no such list. */
type List<Item> = (enough?: (items: Item[]) => boolean) => Promise<Item[] | undefined>

/** A list that reads each of its pages at most once. `absent` are the statuses that mean "no such list". */
export function pagedList<Parameters, Item>(
  client: Client,
  endpoint: Endpoint<Parameters>,
  parameters: NoInfer<InRepository<Parameters>>,
  schema: Schema<Item[]>,
  absent: number[] = [],
): List<Item> {
  const read = async (body: Body, link: string) => ({
    items: await json(schema)(body),
    more: link.includes('rel="next"'),
  })
  const request = (page?: number) => client.request(endpoint, { per_page: 100, page, ...parameters })
  const readPage = memo((page: number) =>
    page === 1 ? client.find(request(), read, { absent }) : client.send(request(page), read),
  )
  return async (enough) => {
    let all: Item[] = []
    for (let page = 1; page <= LIMITS.pages; page++) {
      const answer = await readPage(page)
      if (!answer) return undefined
      all = all.concat(answer.items)
      if (!answer.more || enough?.(all)) return all
    }
    throw new GitHubError(
      `${quote(request().route())} has more than the limit of ${LIMITS.pages} pages.`,
      'If these are runs, give the nightly a workflow that only a schedule or a person starts.',
    )
  }
}
