// JUnit XML, in a zip or bare.
import { StringDecoder } from 'node:string_decoder'
import { unzipSync } from 'fflate'
import { SaxesParser } from 'saxes'
import { ConfigError, messageOf, Unreadable } from '../errors.js'
import { inMiB, LIMITS } from '../limits.js'
import { quote } from '../text.js'
import { Evidence } from './evidence.js'
import { ReportReader, type ReportExpectations } from './junit-report.js'

const SLICE = 2 ** 16
/** Runners copy colour codes into reports, and put a blank line before the declaration, though XML forbids both. */
const HARMLESS_ERROR = /^(?:disallowed character|malformed character entity|an XML declaration must be at the start)/

function readReport(name: string, bytes: Uint8Array, expected: ReportExpectations, evidence: Evidence): boolean {
  const reader = new ReportReader(expected, evidence)
  const parser = new SaxesParser({ position: false, xmlns: false })
  const decoder = new StringDecoder()
  parser.on('opentag', (tag) => reader.open(tag))
  parser.on('closetag', (tag) => reader.close(tag))
  parser.on('text', (text) => reader.text(text))
  parser.on('cdata', (text) => reader.text(text))
  parser.on('error', (error) => {
    if (!HARMLESS_ERROR.test(error.message)) throw error
  })
  try {
    for (let at = 0; at < bytes.length; at += SLICE) parser.write(decoder.write(bytes.subarray(at, at + SLICE)))
    parser.close()
  } catch (thrown) {
    if (thrown instanceof ConfigError) throw thrown
    throw new Unreadable(`holds ${quote(name)}, which is cut short or is not UTF-8 XML: ${quote(messageOf(thrown))}`)
  }
  reader.cases.finish()
  return reader.isReport
}

function unzip(name: string, bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0
  const filter = (file: { name: string; originalSize: number }) => {
    if (!/\.xml$/i.test(file.name) || /(?:^|\/)\._/.test(file.name)) return false
    total += file.originalSize
    if (total <= LIMITS.artifactBytes) return true
    throw new ConfigError(
      `The artifact ${quote(name)} unzips to more than the limit of ${inMiB(LIMITS.artifactBytes)} of XML.`,
      'Keep captured output out of the JUnit reports, or upload only those of the upgrade tests.',
    )
  }
  try {
    return unzipSync(bytes, { filter })
  } catch (thrown) {
    throw thrown instanceof ConfigError ? thrown : new Unreadable(`is a damaged zip: ${quote(messageOf(thrown))}`)
  }
}

/** `reports` counts the files that are JUnit reports; other XML is passed over. */
export function readJUnit(
  name: string,
  bytes: Uint8Array,
  expected: ReportExpectations,
): { evidence: Evidence; reports: number } {
  const zipped = bytes[0] === 0x50 && bytes[1] === 0x4b
  const files = Object.entries(zipped ? unzip(name, bytes) : { [name]: bytes })
  const evidence = new Evidence()
  return { evidence, reports: files.filter(([path, xml]) => readReport(path, xml, expected, evidence)).length }
}
