// A Python class may be a model only because its base is one, and that may stand in another file.
import { groupBy } from '../../../collections.js'
import type { Declared, SourceFile } from '../../../source/declarations/index.js'
import { inheritsTable } from '../../../source/declarations/languages/python.js'
import { Lookup } from '../../../source/declarations/lookup.js'
import { referencesOf } from '../../../source/declarations/references.js'

/** The models that do not show it themselves. */
export function modelsByInheritance(sources: SourceFile[]): Declared[] {
  const files = sources.filter(({ path }) => path.endsWith('.py'))
  const lookup = new Lookup(files)
  const classes = files.flatMap(({ declarations }) =>
    declarations.filter(({ kind }) => kind === 'type' || kind === 'enum'),
  )
  const links = classes.flatMap((child) =>
    referencesOf({ ...child, members: [] }).flatMap((name) =>
      lookup.meaningOf(name, child).found.map((base) => ({ base, child })),
    ),
  )
  const children = groupBy(links, ({ base }) => base)
  // The set grows as it is read.
  const models = new Set(classes.filter(({ kind, unordered }) => kind === 'type' && unordered))
  for (const model of models) for (const { child } of children.get(model) ?? []) models.add(child)
  return [...models].filter((model) => !model.unordered && inheritsTable(model))
}
