import { isRecord } from '../../../collections.js'
import { messageOf, Unreadable } from '../../../errors.js'
import { quote } from '../../../text.js'

/** The object in a file that a tool wrote. Anything else has no keys. */
export function parseJson(text: string): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(text)
    return isRecord(parsed) ? parsed : {}
  } catch (thrown) {
    throw new Unreadable(`is not valid JSON: ${quote(messageOf(thrown))}`)
  }
}
