// What tells a model of Django or SQLAlchemy from any other class.
import { isWord, type Tokens } from '../../lexer/token.js'
import type { Declaration, Member } from '../declaration.js'
import type { Module } from '../modules.js'

/** `a = models.TextField(…)`. A base tells less, since any project may have a `models.Model` of its own. */
const SHOWS_DJANGO = /= models\.\w*(?:Field|ForeignKey)\(/
/** A base, an option or a field that only a model has: `(db.Model)`, `__tablename__ = …`, `a = sa.Column(…)`. */
const SHOWS_A_MODEL = [
  /^\((?:(?:\w+\.)?Model|table = True)\)$/,
  /^(?:__table(?:name)?__|Meta\.db_table) /,
  /= (?:\w+\.)?(?:Column|mapped_column)\(/,
  SHOWS_DJANGO,
]
const HAS_NO_TABLE = /^(?:Meta\.(?:abstract|proxy)|__abstract__) = True$|^Meta\.managed = False$/
/** `: int` in `size: int = Column(…)` */
const ANNOTATION = /(?<=^\w+): [^=]*(?= = )/

/** `texts` are those of a class's bases and members. */
export const showsAModel = (texts: string[]): boolean =>
  texts.some((text) => SHOWS_A_MODEL.some((sign) => sign.test(text)))

export const hasTable = ({ members }: Declaration): boolean => !members.some(({ text }) => HAS_NO_TABLE.test(text))

/** Whether a model's subclass with no column of its own has a table. In SQLAlchemy it shares that of its base. */
export const inheritsTable = (type: Declaration): boolean =>
  hasTable(type) && !type.members.some(({ name }) => name === '__mapper_args__')

/** Django and `Column(…)` pay no heed to annotations. So to Django, an annotation alone is no column. */
export function withoutIdleAnnotations(fields: Member[], texts: string[]): Member[] {
  const isDjango = texts.some((text) => SHOWS_DJANGO.test(text))
  return fields.flatMap((field) => {
    if (isDjango && !/[=(]/.test(field.text)) return []
    const plain = field.text.replace(ANNOTATION, '')
    return isDjango || /^\w+ = (?:\w+\.)?Column\(/.test(plain) ? { ...field, text: plain } : field
  })
}

/** Writes `models.CharField` for a `CharField` that is imported from there, since forms have one too. */
export function withDjangoNamesInFull(tokens: Tokens, { imports }: Module): Tokens {
  const isField = (from: string[]) => /^django\.db\.models\.(?:.*Field|.*ForeignKey)$/.test(from.join('.'))
  const fields = new Map(imports.filter(({ from }) => isField(from)).map(({ name, from }) => [name, from.at(-1)]))
  const inFull = (list: Tokens): Tokens =>
    list.map((token, at) => {
      const field = isWord(token) && list[at - 1]?.text !== '.' && fields.get(token.text)
      return field ? { ...token, text: `models.${field}` } : { ...token, items: inFull(token.items) }
    })
  return fields.size ? inFull(tokens) : tokens
}
