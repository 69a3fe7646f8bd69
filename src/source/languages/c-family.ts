// Languages whose comments start with a slash.
import {
  BLOCK,
  CHARACTER,
  code,
  comment,
  DEAD_BRANCH,
  DOUBLE,
  EITHER_QUOTE,
  END_OF_LINE,
  fenced,
  HASH,
  heredoc,
  literal,
  NESTING_BLOCK,
  quoted,
  quotedLine,
  raw,
  REGEX,
  SLASHES,
  string,
  type Form,
  type Language,
} from './forms.js'

const DOLLAR_BRACE = /\$\{/
/** `{a}`, but not `{{b}}`. */
const LONE_BRACE = /\{(?<!\{\{)(?!\{)/

export const GO: Language = {
  names: /\.go$|^go\.(mod|work)$/,
  forms: [SLASHES, BLOCK, DOUBLE, CHARACTER, raw(/`/)],
  optionalSemicolons: true,
  // `//go:embed a.txt`, `//export Sum`, `// +build linux`
  toolComment: /^\/\/(?:[a-z]+:[a-z]|(?:export|extern|line|sys\w*)\s| ?\+\w)/,
  // cgo compiles the comment above `import "C"`.
  commentsAreCode: /^(?:import)?[ \t]*"C"/m,
}

export const RUST: Language = {
  names: /\.rs$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    fenced('string', /\b[bc]?r#{0,255}"/, (opener) => `"${opener.replace(/[^#]/g, '')}`), // r#"a"#
    quoted(/"/),
    CHARACTER,
  ],
  stringPrefix: /[bc]/,
  word: /(?:r#|')\w+/, // r#type, and the lifetime 'a
  tuples: true,
}

export const C: Language = {
  names: /\.([ch](pp|xx|\+\+)?|cc|hh|in[cl]|[it]pp|tcc|cuh?|mm?)$/,
  forms: [
    comment(/\/\//, END_OF_LINE), // a backslash carries it into the next line
    BLOCK,
    DEAD_BRANCH,
    fenced('string', /"(?<=\b(?:u8|[uUL])?R")[^\s()\\]{0,16}\(/, (opener) => `)${opener.slice(1, -1)}"`), // R"x(a)x"
    DOUBLE,
    literal(/'(?<!\b\d[\w']{0,40}')(?:\\.|[^'\\\n]){1,8}'/), // 'a' and 'RIFF', but not in 1'000'000
  ],
  stringPrefix: /(?:u8|[uUL])?R?/,
  preprocessor: true,
  toolComment: /^#/,
}

export const CSHARP: Language = {
  names: /\.csx?$/,
  forms: [
    SLASHES,
    BLOCK,
    DEAD_BRANCH,
    { ...string(/\$@"|@\$"/, /"/), doubles: true, embeds: LONE_BRACE },
    { ...string(/@"/, /"/), doubles: true }, // @"C:\a ""b"" c"
    raw(/"{3,20}/),
    quotedLine(/(?<=\$)"/, LONE_BRACE),
    DOUBLE,
    CHARACTER,
  ],
  stringPrefix: /\$+/,
  word: /@\w+/,
  preprocessor: true,
  toolComment: /^#/,
}

export const JAVA: Language = {
  names: /\.java$/,
  forms: [SLASHES, BLOCK, quoted(/"""/), DOUBLE, CHARACTER],
  // JBang's `//DEPS a:b:1`
  toolComment: /^\/\/(?:DEPS|JAVA\w*|SOURCES|FILES|REPOS) /,
}

/** Of more than three quotes at its end, the last three close it. */
const tripleQuoted = (open: RegExp, embeds?: RegExp): Form => ({ ...string(open, /"""(?!")/), embeds })

export const KOTLIN: Language = {
  names: /\.kts?$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    tripleQuoted(/\$\$"""/),
    tripleQuoted(/"""/, DOLLAR_BRACE),
    quotedLine(/"/, DOLLAR_BRACE),
    CHARACTER,
    { kind: 'name', open: /`[^`\n]{1,400}`/ }, // fun `it's a name`()
  ],
  optionalSemicolons: true,
}

const SCALA: Language = {
  ...KOTLIN,
  names: /\.(scala|sbt|sc)$/,
  // Only after a name, as in s"…", does a string embed code.
  forms: [tripleQuoted(/(?<!\w)"""/), quotedLine(/(?<!\w)"/), ...KOTLIN.forms],
  // `//> using dep a::b:1`
  toolComment: /^\/\/> /,
}

const SWIFT: Language = {
  names: /\.swift$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    fenced('string', /#{1,20}"(?:"")?/, (opener) => opener.replace(/(#+)(.*)/, '$2$1')), // #"a"#
    quoted(/"""/),
    quotedLine(/"/, /\\\(/),
  ],
  toolComment: /swift-tools-version/,
}

const DART: Language = {
  names: /\.dart$/,
  forms: [SLASHES, NESTING_BLOCK, raw(/(?<=\br)(?:"""|'''|["'])/), quoted(/"""|'''|["']/, DOLLAR_BRACE)],
  // `// @dart=2.9`
  toolComment: /@dart\s*=/,
}

const GROOVY: Language = {
  names: /\.(groovy|gradle)$|^jenkinsfile$/,
  forms: [SLASHES, BLOCK, quoted(/"""|'''/), quotedLine(/"/, DOLLAR_BRACE), EITHER_QUOTE, REGEX],
}

/** And JavaScript. */
export const TYPESCRIPT: Language = {
  names: /\.[cm]?[jt]sx?$/,
  forms: [
    // In JSX: the text `https://…` or `don't`, and a tag that ends on a line of its own.
    code(/\/\/(?<=\bhttps?:\/\/)/),
    code(/'(?<=\w')(?<!\b(?:return|case|from|import|else|in|of|typeof|throw)')/),
    code(/\/>(?<=^[ \t]*\/>)/),
    SLASHES,
    BLOCK,
    EITHER_QUOTE,
    quoted(/`/, DOLLAR_BRACE),
    REGEX,
  ],
  word: /#\w+/,
  optionalSemicolons: true,
  // `/// <reference …>`, `@jsx h`, `#__PURE__`, `webpackIgnore: true`
  toolComment: /^\/\/\/\s*<|@(?:jsx|flow|vite-|ngInject)|[#@]__[A-Z]|\bwebpack[A-Z]\w*:/,
}

export const PHP: Language = {
  names: /\.(php|phtml)$/,
  forms: [
    // What stands outside `<?php … ?>` is printed.
    string(/(?<![^])(?!<\?)[^](?=[^]*<\?)|\?>/, /(?=<\?)|(?![^])/),
    comment(/\/\/|#(?!\[)/, /(?=\n|\?>)|$/), // `#[Name]` is an attribute
    BLOCK,
    heredoc(/<<<[ \t]*["']?\w+["']?/, String.raw`\b`),
    quoted(/"/, /\{(?=\$)/),
    quoted(/['`]/),
  ],
  // Doctrine's `@ORM\Column(type="string")`
  toolComment: /^\/\*\*[^]*@[A-Z]/,
  // With no `<?` it is a template, and all of it is printed.
  commentsAreCode: /^(?![^]*<\?)/,
}

const HCL: Language = {
  names: /\.(hcl|tf|tfvars|nomad)$/,
  // In "$${a}" nothing is embedded.
  forms: [SLASHES, HASH, BLOCK, heredoc(/<<-?\w+/), quotedLine(/"/, /(?<![$%])[$%]\{/)],
}

const SCHEMA_FORMS = [SLASHES, BLOCK, EITHER_QUOTE]

export const FLATBUFFERS: Language = { names: /\.fbs$/, forms: SCHEMA_FORMS }
export const PRISMA: Language = { names: /\.prisma$/, forms: SCHEMA_FORMS }
export const PROTO: Language = {
  names: /\.proto$/,
  forms: [...SCHEMA_FORMS, literal(/(?<![\w.])(?:\.\d|\d+[.eE])[\w.]*(?:(?<=[eE])[-+]\w*)?/)], // .5, 2.5e-3
}
export const THRIFT: Language = { names: /\.thrift$/, forms: [HASH, ...SCHEMA_FORMS] }

export const C_FAMILY: Language[] = [
  GO,
  RUST,
  C,
  CSHARP,
  JAVA,
  KOTLIN,
  SCALA,
  SWIFT,
  DART,
  GROOVY,
  TYPESCRIPT,
  PHP,
  HCL,
  FLATBUFFERS,
  PRISMA,
  PROTO,
  THRIFT,
  { names: /\.(zig|zon)$/, forms: [SLASHES, string(/\\\\.*/), DOUBLE, CHARACTER] },
  { names: /\.(json[c5]?|avsc|avdl|sol)$/, forms: SCHEMA_FORMS },
  { names: /\.css$/, forms: [BLOCK, EITHER_QUOTE] },
]
