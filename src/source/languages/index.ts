// The table of languages. All reading of source starts from an entry here.
import { C_FAMILY } from './c-family.js'
import { DATA } from './data.js'
import { AT_WORD_START, comment, type Language } from './forms.js'
import { SCRIPTS } from './scripts.js'
import { MYSQL, SQL } from './sql.js'

export { C, CSHARP, FLATBUFFERS, GO, JAVA, KOTLIN, PHP, PRISMA, PROTO, RUST, THRIFT, TYPESCRIPT } from './c-family.js'
export type { Language } from './forms.js'
export { ELIXIR, PYTHON, RUBY } from './scripts.js'
export { LOOSE_SQL, MYSQL, POSTGRES, SQL, SQLITE } from './sql.js'

const LANGUAGES = [...SCRIPTS, ...C_FAMILY, MYSQL, SQL, ...DATA]

/** The two commonest marks of a comment, where a word starts: good enough to find a constant, and no more. */
export const UNKNOWN: Language = {
  forms: [comment(/(?<!\S)(?:#(?!define\b)|\/\/).*/), AT_WORD_START],
  preprocessor: true,
}

/** `#!/bin/bash`, `#!/usr/bin/env python3` */
const SHEBANG = /^#!.{0,40}?\b(?:(?:ba|da|k|z)?(sh)|(py)thon[\d.]*)\b/

/** `text` tells a dialect, and lets a `#!` line name the language. */
export function languageOf(path: string, text = ''): Language {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase()
  const named = (candidate: string) =>
    LANGUAGES.find(({ names, when }) => names?.test(candidate) && (!when || when.test(text)))
  const [, shell, python] = SHEBANG.exec(text) ?? []
  // `config.h.in` is a template of `config.h`.
  return named(name) ?? named(name.replace(/\.in$/, '')) ?? named(`.${shell ?? python ?? ''}`) ?? UNKNOWN
}
