// Languages whose comments start with a slash.
import {
  BLOCK,
  CHARACTER,
  code,
  comment,
  DOUBLE,
  EITHER_QUOTE,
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
  type Language,
} from './forms.js'

const DOLLAR_BRACE = /\$\{/

const GO: Language = {
  names: /\.go$|^go\.(mod|work)$/,
  forms: [SLASHES, BLOCK, DOUBLE, CHARACTER, raw(/`/)],
  // `//go:embed a.txt`, `//export Sum`, `// +build linux`
  directive: /^\/\/(?:[a-z]+:[a-z]|(?:export|extern|line|sys\w*)\s| ?\+\w)/,
  // cgo compiles the comment above `import "C"`.
  commentsAreCode: /^(?:import)?[ \t]*"C"/m,
}

const RUST: Language = {
  names: /\.rs$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    fenced('string', /\b[bc]?r#{0,255}"/, (opener) => `"${opener.replace(/[^#]/g, '')}`), // r#"a"#
    quoted(/"/),
    CHARACTER,
  ],
}

const C: Language = {
  names: /\.([ch](pp|xx|\+\+)?|cc|hh|in[cl]|[it]pp|cuh?|mm?)$/,
  forms: [
    comment(/\/\//, /(?<!\\)(?=\n)/), // a backslash carries it into the next line
    BLOCK,
    comment(/^#[ \t]*if 0(?=[ \t]*(?:$|\/[/*]))/, /(?=^[ \t]*#[ \t]*(?:else|elif|endif)\b)/),
    fenced(
      'string',
      /\b(?:u8|[uUL])?R"[^\s()\\]{0,16}\(/,
      (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`,
    ), // R"x(a)x"
    DOUBLE,
    CHARACTER,
  ],
  directive: /^#/,
}

const C_SHARP: Language = {
  names: /\.csx?$/,
  forms: [
    SLASHES,
    BLOCK,
    { ...literal(/@\$?"/, /"/), escape: /""/ }, // @"C:\a ""b"""
    raw(/"{3,20}/),
    quotedLine(/(?<=\$)"/, /\{(?<!\{\{)(?!\{)/), // $"{a} {{b}}"
    DOUBLE,
    CHARACTER,
  ],
}

const JAVA: Language = {
  names: /\.java$/,
  forms: [SLASHES, BLOCK, quoted(/"""/), DOUBLE, CHARACTER],
  // JBang's `//DEPS a:b:1`
  directive: /^\/\/(?:DEPS|JAVA\w*|SOURCES|FILES|REPOS) /,
}

const KOTLIN_AND_SCALA: Language = {
  names: /\.(kts?|scala|sbt|sc)$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    literal(/"""/, /"{3,}/),
    quotedLine(/"/, DOLLAR_BRACE),
    CHARACTER,
    code(/`[^`\n]{1,200}`/), // fun `it's a name`()
  ],
  // `//> using dep a::b:1`
  directive: /^\/\/> /,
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
  directive: /swift-tools-version/,
}

const DART: Language = {
  names: /\.dart$/,
  forms: [SLASHES, NESTING_BLOCK, raw(/(?<=\br)(?:"""|'''|["'])/), quoted(/"""|'''|["']/, DOLLAR_BRACE)],
  // `// @dart=2.9`
  directive: /@dart\s*=/,
}

const GROOVY: Language = {
  names: /\.(groovy|gradle)$|^jenkinsfile$/,
  forms: [SLASHES, BLOCK, quoted(/"""|'''/), quotedLine(/"/, DOLLAR_BRACE), EITHER_QUOTE, REGEX],
}

const JAVASCRIPT: Language = {
  names: /\.[cm]?[jt]sx?$/,
  forms: [SLASHES, BLOCK, EITHER_QUOTE, quoted(/`/, DOLLAR_BRACE), REGEX],
  // `/// <reference …>`, `@jsx h`, `#__PURE__`, `webpackIgnore: true`
  directive: /^\/\/\/\s*<|@(?:jsx|flow|vite-|ngInject)|[#@]__[A-Z]|\bwebpack[A-Z]\w*:/,
}

const PHP: Language = {
  names: /\.(php|phtml)$/,
  forms: [
    // What stands outside `<?php … ?>` is printed.
    literal(/(?<![^])(?!<\?)[^](?=[^]*<\?)|\?>/, /(?=<\?)/),
    comment(/\/\/|#(?!\[)/, /(?=\n|\?>)|$/), // `#[Name]` is an attribute
    BLOCK,
    heredoc(/<<<[ \t]*["']?\w+["']?/, String.raw`\b`),
    quoted(/"/, /\{(?=\$)/),
    quoted(/['`]/),
  ],
  // Doctrine's `@ORM\Column(type="string")`
  directive: /^\/\*\*[^]*@[A-Z]/,
  // With no `<?` it is a template, and all of it is printed.
  commentsAreCode: /^(?![^]*<\?)/,
}

const HCL: Language = {
  names: /\.(hcl|tf|tfvars|nomad)$/,
  // In "$${a}" nothing is embedded.
  forms: [SLASHES, HASH, BLOCK, heredoc(/<<-?\w+/), quotedLine(/"/, /(?<![$%])[$%]\{/)],
}

export const C_FAMILY: Language[] = [
  GO,
  RUST,
  C,
  C_SHARP,
  JAVA,
  KOTLIN_AND_SCALA,
  SWIFT,
  DART,
  GROOVY,
  JAVASCRIPT,
  PHP,
  HCL,
  { names: /\.(zig|zon)$/, forms: [SLASHES, literal(/\\\\.*/), DOUBLE, CHARACTER] },
  { names: /\.(proto|json[c5]?|avsc|avdl|fbs|prisma|sol)$/, forms: [SLASHES, BLOCK, EITHER_QUOTE] },
  { names: /\.thrift$/, forms: [SLASHES, HASH, BLOCK, EITHER_QUOTE] },
  { names: /\.css$/, forms: [BLOCK, EITHER_QUOTE] },
]
