// The entries of the table of languages, as the readers of declarations still name them.
import { quoted, type Language } from '../languages/forms.js'
import { PYTHON as NESTED_PYTHON } from '../languages/index.js'

export { C, CSHARP, FLATBUFFERS, GO, JAVA, KOTLIN, RUST, THRIFT, TYPESCRIPT } from '../languages/index.js'
export { LOOSE_SQL as SQL, type Language as Dialect } from '../languages/index.js'

export const PYTHON: Language = { ...NESTED_PYTHON, indentedBlocks: false }
export const ANY_OTHER: Language = { forms: [quoted(/"""|'''|"|(?<!\w)'/)] }
