// Generated types in each language. They are slow for what they add, so planted faults are not tried against them.
import fc from 'fast-check'
import { Unreadable } from '../src/errors.js'
import { named, said, SAME } from './declarations/compare.js'

describe('for any type', () => {
  const SEEDED = { seed: 13, numRuns: 40 }
  /** How each language opens a type, writes a field and a method, closes the type, and starts a comment. */
  const LANGUAGES = {
    rs: ['struct A {', 'NAME : TYPE ,', '', '} impl A { fn f ( ) { } }', '//'],
    go: ['type A struct {', 'NAME TYPE', '', '}', '//'],
    java: ['class A {', 'private TYPE NAME = null ;', 'int f ( ) { return 1 ; }', '}', '//'],
    kt: ['class A {', 'var NAME : TYPE = make ( )', 'fun f ( ) = 1', '}', '//'],
    cs: ['class A {', 'public TYPE NAME { get ; set ; }', 'int F ( ) => 1 ;', '}', '//'],
    c: ['struct A {', 'TYPE * NAME ;', '', '} ;', '//'],
    cpp: ['class A {', 'TYPE NAME { } ;', 'int f ( ) const { return 1 ; }', '} ;', '//'],
    ts: ['class A {', 'NAME ? : TYPE', 'f ( ) { return 1 }', '}', '//'],
    py: ['class A :\n  pass', 'NAME : TYPE = None', 'def f ( self ) : return 1', '', '#'],
    sql: ['CREATE TABLE A (', 'NAME TYPE NOT NULL ,', '', 'CHECK ( 1 ) ) ;', '--'],
    fbs: ['table A {', 'NAME : [ TYPE ] ;', '', '}', '//'],
    thrift: ['struct A {', '1 : list < TYPE > NAME', '', '}', '#'],
  }
  const field = fc.record({ name: fc.stringMatching(/^f_[a-z]{1,5}$/), type: fc.constantFrom('Text', 'Count', 'Blob') })
  const fields = fc.uniqueArray(field, { selector: ({ name }) => name, minLength: 2, maxLength: 6 })
  const style = fc.record({
    space: fc.constantFrom(' ', '  ', '\t'),
    comment: fc.stringMatching(/^[ a-z{}()'"`;,/*]{0,12}$/),
    methods: fc.boolean(),
    blankLines: fc.boolean(),
  })

  describe.each(Object.entries(LANGUAGES))('in .%s', (extension, [open, template, method, close, commentMark]) => {
    function write(list, { space, comment, methods, blankLines }) {
      const lines = list.flatMap(({ name, type }) => [
        template.replace('NAME', name).replace('TYPE', type),
        methods ? method : '',
      ])
      const body = lines.map((line) => `  ${line.replaceAll(' ', space)} ${comment && `${commentMark} ${comment}`}`)
      return [open, ...body, close].join(blankLines ? '\n\n' : '\n')
    }
    const between = (before, after) => said(`a.${extension}`, 'A', before, after)

    test('layout, comments and methods change nothing', () => {
      const property = fc.property(fields, style, style, (list, one, other) => {
        expect(named(`a.${extension}`, write(list, one), 'A')[0].members.length).toBeGreaterThanOrEqual(list.length)
        expect(between(write(list, one), write(list, other))).toBe(SAME)
      })
      fc.assert(property, SEEDED)
    })

    test('each edit of a member is seen, and names it', () => {
      const property = fc.property(fields, fc.nat(), style, style, (list, seed, one, other) => {
        const at = seed % (list.length - 1)
        const edited = [
          list.toSpliced(at, 1),
          list.with(at, { ...list[at], type: 'Other' }),
          list.with(at, { ...list[at], name: 'other' }),
          list.toSpliced(at, 2, list[at + 1], list[at]),
          list.toSpliced(at, 0, { name: 'other', type: 'Text' }),
        ]
        for (const after of edited) expect(between(write(list, one), write(after, other))).toContain(list[at].name)
      })
      fc.assert(property, SEEDED)
    })
  })
})

describe('any jumble of words and brackets', () => {
  const word = fc.constantFrom(
    ...`A B b 1 "s" struct class enum type const static final val fun def model table typedef template namespace impl mod
    use import from export using package as sealed self typeof CREATE TABLE ; ; , . :: : = => < > * ! ? @ # ( } " /*`.split(
      /\s+/,
    ),
    '\n',
    '\n  ',
  )
  const { text } = fc.letrec((tie) => ({
    text: fc
      .array(fc.oneof({ maxDepth: 3 }, { arbitrary: word, weight: 5 }, { arbitrary: tie('group'), weight: 1 }))
      .map((parts) => parts.join(' ')),
    group: fc
      .tuple(fc.constantFrom('{}', '()', '[]'), tie('text'))
      .map(([[open, close], inner]) => open + inner + close),
  }))
  const OPENINGS = [
    '',
    'struct A {#}',
    'class A {#}',
    'enum A {#}',
    'type A #',
    'class A:\n  #',
    'model A {#}',
    'CREATE TABLE A (#)',
  ]
  const file = fc
    .tuple(text, fc.constantFrom(...OPENINGS), text)
    .map(([lead, opening, body]) => `${lead}\n${opening.replace('#', body)}`)

  test.each('rs go java kt cs h ts py sql fbs thrift prisma'.split(' '))(
    'in .%s is equal to itself, or unreadable',
    (extension) => {
      const property = fc.property(file, (source) => {
        try {
          expect(said(`a.${extension}`, '* A.*', source, `\n${source}`)).toMatch(/^$|not understood$/)
        } catch (thrown) {
          if (!(thrown instanceof Unreadable)) throw thrown
        }
      })
      fc.assert(property, { seed: 13, numRuns: 100 })
    },
  )
})
