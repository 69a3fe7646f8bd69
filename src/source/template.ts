// Globs and patterns that hold {from}, {to}, {item} or {version}.
import { compareFormatVersions, parseFormatVersion, type FormatVersion } from '../format-version.js'
import { compileGlob } from '../glob.js'

export type Slots = Partial<Record<'from' | 'to' | 'version', FormatVersion>>

const SLOT = /\{(from|to|version)\}/g
const NAMES = ['from', 'to', 'version'] as const
/** Private-use characters carry the slots through the glob compiler. */
const PLACEHOLDERS = ['\ue000', '\ue001', '\ue002']

export const hasSlot = (template: string): boolean => template.search(SLOT) !== -1

/** A slot takes a whole number, so 1 is not found in 10, and it may be padded with zeros. */
export function captureSlots(pattern: string): string {
  let serial = 0
  return pattern.replace(SLOT, (_, name: string) => String.raw`(?<![1-9]0*)(?<${name}_${serial++}>\d+(?:\.\d+)*)(?!\d)`)
}

/** The versions that matches captured; undefined where two places disagree. */
export function slotsOf(...matches: (Record<string, string | undefined> | undefined)[]): Slots | undefined {
  const slots: Slots = {}
  for (const [group, text] of matches.flatMap((groups) => Object.entries(groups ?? {}))) {
    const name = NAMES.find((slot) => group.startsWith(`${slot}_`))
    const version = parseFormatVersion(text ?? '')
    if (!name || !version) continue
    if (compareFormatVersions((slots[name] ??= version), version)) return undefined
  }
  return slots
}

export interface PathTemplate {
  /** Finds every candidate, also below a folder that matches. */
  globs: string[]
  /** Its group `below` is the rest of a path inside such a folder. */
  regex: RegExp
}

export function pathTemplate(template: string): PathTemplate {
  const glob = template.replace(/\**(?:\{(?:from|to|version)\}\**)+/g, '*')
  const marked = template.replace(SLOT, (_, name: (typeof NAMES)[number]) => PLACEHOLDERS[NAMES.indexOf(name)] ?? '')
  const source = compileGlob(marked).regex.source.replace(
    /[\ue000-\ue002]/g,
    (mark) => `{${NAMES[PLACEHOLDERS.indexOf(mark)] ?? ''}}`,
  )
  return {
    globs: /\.\w+$|\*\*$/.test(glob) && glob.includes('*') ? [glob] : [glob, `${glob}/**`],
    regex: new RegExp(captureSlots(source).replace(/\$$/, '(?:/(?<below>.*))?$')),
  }
}
