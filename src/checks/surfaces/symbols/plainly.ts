// Two spellings of one layout, which only other declarations show to be the same.
import type { Declared } from '../../../source/declarations/index.js'
import type { Lookup } from '../../../source/declarations/lookup.js'
import { replaceNames } from '../../../source/declarations/references.js'

/** `= 16` or `= "orders"` */
const LITERAL = /^= (-?\d[\w.]*|"[^"$]*")$/

/** A Python mixin that brings a model only methods, and what its instances hold. */
const bringsNoColumn = ({ kind, unordered, traits, members }: Declared) =>
  kind === 'type' && !unordered && !traits.length && members.every(({ text }) => text.startsWith('self.'))

/** `ArrayList<`, `MutableSet<` or `LinkedHashMap<` */
const KIND_OF_COLLECTION = /\b(?:Array|Mutable|Hash|LinkedHash)(?=(?:List|Set|Map)<)/g

export const isRooms = ({ file }: Declared): boolean =>
  file.module.imports.some(({ from }) => from.join('.').startsWith('.androidx.room'))

/** Room has a converter write each collection by its items. No converter can write a property that holds a function. */
export function asRoomStoresIt(declared: Declared): Declared {
  const stored = declared.members.filter(({ name, text }) => !text.includes(`${name}: (`))
  const members = stored.map((member) => ({ ...member, text: member.text.replace(KIND_OF_COLLECTION, '') }))
  return { ...declared, members }
}

/** With the values of its constants written out, and without the bases that store nothing. */
export function plainly(declared: Declared, lookup: Lookup): Declared {
  function onlyMeaningOf(name: string): Declared | undefined {
    const { found, isGuess } = lookup.meaningOf(name, declared)
    return found.length === 1 && !isGuess ? found[0] : undefined
  }
  function valueOf(name: string): string {
    const constant = onlyMeaningOf(name)
    return (constant?.kind === 'constant' && LITERAL.exec(constant.traits.join())?.[1]) || name
  }
  function isIdleBase(trait: string): boolean {
    const base = declared.unordered && trait.startsWith('(') ? onlyMeaningOf(trait.slice(1, -1)) : undefined
    return base !== undefined && bringsNoColumn(base)
  }
  return {
    ...declared,
    traits: declared.traits.filter((trait) => !isIdleBase(trait)).map((trait) => replaceNames(trait, valueOf)),
    members: declared.members.map((member) => ({
      ...member,
      text: replaceNames(member.text, (name) => (name === member.name ? name : valueOf(name))),
    })),
  }
}
