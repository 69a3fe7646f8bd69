import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  escapeRegExp
} from "./text.js";

// src/source/lexer/token.ts
var TOKEN_KINDS = [
  "word",
  "mark",
  "group",
  "number",
  "string",
  "separator",
  "directive",
  "annotation",
  "comment"
];
var NO_TOKENS = [];
var CLOSERS = { "(": ")", "[": "]", "{": "}", "<": ">" };
var isWord = (token) => token?.kind === "word";
var isGroup = (token, bracket) => token?.kind === "group" && token.text === bracket;
var indentAt = (text, start) => start - text.lastIndexOf("\n", start) - 1;
var startsLine = (token) => token?.indent !== void 0;
function oneOf(list) {
  const texts = new Set(list.split(/\s+/));
  return (token) => token !== void 0 && texts.has(token.text);
}
var has = (tokens, text) => tokens.some((token) => token.text === text);
function before(tokens, test) {
  const at = tokens.findIndex(test);
  return at === -1 ? tokens : tokens.slice(0, at);
}
var after = (tokens, test) => tokens.slice(before(tokens, test).length + 1);
function splitAt(tokens, separator) {
  const parts = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}
function* everyList(tokens) {
  yield tokens;
  for (const { items } of tokens) if (items.length) yield* everyList(items);
}

// src/source/languages/forms.ts
var comment = (open, close) => ({
  kind: "comment",
  open,
  close: close && (() => close.source)
});
var string = (open, close) => ({ ...comment(open, close), kind: "string" });
var literal = (whole) => ({ kind: "literal", open: whole });
var code = (open) => ({ kind: "code", open });
var nestingComment = (open, close) => ({
  ...comment(open, close),
  nests: () => ({ open: open.source, close: close.source })
});
var quoted = (open, embeds) => ({
  kind: "string",
  open,
  close: escapeRegExp,
  backslash: true,
  embeds
});
var quotedLine = (open, embeds) => ({ ...quoted(open, embeds), oneLine: true });
var raw = (open) => ({ ...quoted(open), backslash: false });
function bracketsOf(opener) {
  const partner = CLOSERS[opener.slice(-1)];
  return partner ? { open: escapeRegExp(opener.slice(-1)), close: escapeRegExp(partner) } : void 0;
}
var delimited = (open) => ({
  kind: "string",
  open,
  close: (opener) => bracketsOf(opener)?.close ?? escapeRegExp(opener.slice(-1)),
  nests: bracketsOf,
  backslash: true
});
var fenced = (kind, open, end) => ({
  kind,
  open,
  close: (opener) => escapeRegExp(end(opener))
});
var longBracket = (kind, open) => fenced(kind, open, (opener) => `]${opener.replace(/[^=]/g, "")}]`);
var heredoc = (open, after2 = "$") => ({
  kind: "heredoc",
  open,
  close: (opener) => `^[ \\t]*${escapeRegExp(opener.replace(/^\W+|["'`]$/g, ""))}${after2}`
});
var END_OF_LINE = /(?<!\\)(?=\n)|(?![^])/;
var SLASHES = comment(/\/\/.*/);
var BLOCK = comment(/\/\*/, /\*\//);
var NESTING_BLOCK = nestingComment(/\/\*/, /\*\//);
var HASH = comment(/#.*/);
var SPACED_HASH = comment(/(?<!\S)#.*/);
var LINE_OF_HASH = comment(/#(?<=^[ \t]*#).*/);
var DOUBLE = quotedLine(/"/);
var EITHER_QUOTE = quotedLine(/["']/);
var AT_WORD_START = quotedLine(/(?<!\w)["']/);
var CHARACTER = literal(/'(?:\\.[^'\n]{0,8}|[^'\\\n]|[\ud800-\udbff].)'/);
var DEAD_BRANCH = {
  ...comment(
    /#(?<=^[ \t]*#)[ \t]*if[ \t]+(?:0|false)(?=[ \t]*(?:$|\/\/|\/\*(?!.*\*\/[ \t]*[&|])))/,
    /\n(?=[ \t]*#[ \t]*(?:el|endif))/
  ),
  nests: () => ({ open: /\n[ \t]*#[ \t]*if/.source, close: /\n[ \t]*#[ \t]*endif/.source })
};
var BEFORE_A_VALUE = /(?:^|[=(,:[!&|?{;~]|=>|\b(?:return|case|when|if|unless|and|or|not|g?sub|split|match|scan))/;
var REGEX_BODY = /(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,4000}\//;
var REGEX = literal(new RegExp(String.raw`\/(?<=${BEFORE_A_VALUE.source}[ \t]{0,80}\/)${REGEX_BODY.source}`));

// src/source/languages/c-family.ts
var DOLLAR_BRACE = /\$\{/;
var LONE_BRACE = /\{(?<!\{\{)(?!\{)/;
var GO = {
  names: /\.go$|^go\.(mod|work)$/,
  forms: [SLASHES, BLOCK, DOUBLE, CHARACTER, raw(/`/)],
  optionalSemicolons: true,
  // `//go:embed a.txt`, `//export Sum`, `// +build linux`
  toolComment: /^\/\/(?:[a-z]+:[a-z]|(?:export|extern|line|sys\w*)\s| ?\+\w)/,
  // cgo compiles the comment above `import "C"`.
  commentsAreCode: /^(?:import)?[ \t]*"C"/m
};
var RUST = {
  names: /\.rs$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    fenced("string", /\b[bc]?r#{0,255}"/, (opener) => `"${opener.replace(/[^#]/g, "")}`),
    // r#"a"#
    quoted(/"/),
    CHARACTER
  ],
  stringPrefix: /[bc]/,
  word: /(?:r#|')\w+/,
  // r#type, and the lifetime 'a
  tuples: true
};
var C = {
  names: /\.([ch](pp|xx|\+\+)?|cc|hh|in[cl]|[it]pp|tcc|cuh?|mm?)$/,
  forms: [
    comment(/\/\//, END_OF_LINE),
    // a backslash carries it into the next line
    BLOCK,
    DEAD_BRANCH,
    fenced("string", /"(?<=\b(?:u8|[uUL])?R")[^\s()\\]{0,16}\(/, (opener) => `)${opener.slice(1, -1)}"`),
    // R"x(a)x"
    DOUBLE,
    literal(/'(?<!\b\d[\w']{0,40}')(?:\\.|[^'\\\n]){1,8}'/)
    // 'a' and 'RIFF', but not in 1'000'000
  ],
  stringPrefix: /(?:u8|[uUL])?R?/,
  preprocessor: true,
  toolComment: /^#/
};
var CSHARP = {
  names: /\.csx?$/,
  forms: [
    SLASHES,
    BLOCK,
    DEAD_BRANCH,
    { ...string(/\$@"|@\$"/, /"/), doubles: true, embeds: LONE_BRACE },
    { ...string(/@"/, /"/), doubles: true },
    // @"C:\a ""b"" c"
    raw(/"{3,20}/),
    quotedLine(/(?<=\$)"/, LONE_BRACE),
    DOUBLE,
    CHARACTER
  ],
  stringPrefix: /\$+/,
  word: /@\w+/,
  preprocessor: true,
  toolComment: /^#/
};
var JAVA = {
  names: /\.java$/,
  forms: [SLASHES, BLOCK, quoted(/"""/), DOUBLE, CHARACTER],
  // JBang's `//DEPS a:b:1`
  toolComment: /^\/\/(?:DEPS|JAVA\w*|SOURCES|FILES|REPOS) /
};
var tripleQuoted = (open, embeds) => ({ ...string(open, /"""(?!")/), embeds });
var KOTLIN = {
  names: /\.kts?$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    tripleQuoted(/\$\$"""/),
    tripleQuoted(/"""/, DOLLAR_BRACE),
    quotedLine(/"/, DOLLAR_BRACE),
    CHARACTER,
    { kind: "name", open: /`[^`\n]{1,400}`/ }
    // fun `it's a name`()
  ],
  optionalSemicolons: true
};
var SCALA = {
  ...KOTLIN,
  names: /\.(scala|sbt|sc)$/,
  // Only after a name, as in s"…", does a string embed code.
  forms: [tripleQuoted(/(?<!\w)"""/), quotedLine(/(?<!\w)"/), ...KOTLIN.forms],
  // `//> using dep a::b:1`
  toolComment: /^\/\/> /
};
var SWIFT = {
  names: /\.swift$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    fenced("string", /#{1,20}"(?:"")?/, (opener) => opener.replace(/(#+)(.*)/, "$2$1")),
    // #"a"#
    quoted(/"""/),
    quotedLine(/"/, /\\\(/)
  ],
  toolComment: /swift-tools-version/
};
var DART = {
  names: /\.dart$/,
  forms: [SLASHES, NESTING_BLOCK, raw(/(?<=\br)(?:"""|'''|["'])/), quoted(/"""|'''|["']/, DOLLAR_BRACE)],
  // `// @dart=2.9`
  toolComment: /@dart\s*=/
};
var GROOVY = {
  names: /\.(groovy|gradle)$|^jenkinsfile$/,
  forms: [SLASHES, BLOCK, quoted(/"""|'''/), quotedLine(/"/, DOLLAR_BRACE), EITHER_QUOTE, REGEX]
};
var TYPESCRIPT = {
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
    REGEX
  ],
  word: /#\w+/,
  optionalSemicolons: true,
  toolComment: /^\/\/\/\s*<|@(?:jsx|flow|vite-|ngInject)|[#@]__[A-Z]|\bwebpack[A-Z]\w*:/
};
var PHP = {
  names: /\.(php|phtml)$/,
  forms: [
    // What stands outside `<?php … ?>` is printed.
    string(/(?<![^])(?!<\?)[^](?=[^]*<\?)|\?>/, /(?=<\?)|(?![^])/),
    comment(/\/\/|#(?!\[)/, /(?=\n|\?>)|$/),
    // `#[Name]` is an attribute
    BLOCK,
    heredoc(/<<<[ \t]*["']?\w+["']?/, String.raw`\b`),
    quoted(/"/, /\{(?=\$)/),
    quoted(/['`]/)
  ],
  // Doctrine's `@ORM\Column(type="string")`
  toolComment: /^\/\*\*[^]*@[A-Z]/,
  // With no `<?` it is a template, and all of it is printed.
  commentsAreCode: /^(?![^]*<\?)/
};
var HCL = {
  names: /\.(hcl|tf|tfvars|nomad)$/,
  // In "$${a}" nothing is embedded.
  forms: [SLASHES, HASH, BLOCK, heredoc(/<<-?\w+/), quotedLine(/"/, /(?<![$%])[$%]\{/)]
};
var SCHEMA_FORMS = [SLASHES, BLOCK, EITHER_QUOTE];
var FLATBUFFERS = { names: /\.fbs$/, forms: SCHEMA_FORMS };
var PRISMA = { names: /\.prisma$/, forms: SCHEMA_FORMS };
var PROTO = {
  names: /\.proto$/,
  forms: [...SCHEMA_FORMS, literal(/(?<![\w.])(?:\.\d|\d+[.eE])[\w.]*(?:(?<=[eE])[-+]\w*)?/)]
  // .5, 2.5e-3
};
var THRIFT = { names: /\.thrift$/, forms: [HASH, ...SCHEMA_FORMS] };
var C_FAMILY = [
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
  { names: /\.css$/, forms: [BLOCK, EITHER_QUOTE] }
];

// src/source/languages/scripts.ts
var HASH_BRACE = /#\{/;
var QUESTION_CHARACTER = code(/(?<![\w)\]])\?\\?[#"'`]/);
var NAME_WITH_SIGN = /\w+[?!](?!=)/;
var DATA_SECTION = string(/^__(?:END|DATA)__$[^]*/);
var PYTHON = {
  names: /\.(py[iwx]?|pxd|bzl|bazel|star)$|^(sconstruct|sconscript|tiltfile)$/,
  forms: [
    comment(/^# \/\/\/ script$/, /^# \/\/\/$|$(?!\n#)/),
    // a script's dependencies
    HASH,
    quoted(/"""|'''/),
    EITHER_QUOTE
  ],
  stringPrefix: /[rR][bBfF]?|[bBfF][rR]?|[uU]/,
  indentedBlocks: true,
  tuples: true,
  // `# -*- coding: latin-1 -*-`, `# cython: boundscheck=False`
  toolComment: /^#.*coding[:=] ?[\w.-]+(?: ?[-:;]|$)|^#\s*(?:cython:|distutils:|\/\/\/ )/
};
var RUBY = {
  names: /\.(rb|rake|gemspec|ru|podspec)$|^(gem|rake|vagrant|pod)file$/,
  forms: [
    HASH,
    comment(/^=begin\b/, /^=end\b.*/),
    DATA_SECTION,
    QUESTION_CHARACTER,
    code(/\$["'`/]/),
    // the globals $' and $"
    heredoc(/<<(?:[-~]["'`]\w[^"'`\n]{0,80}|[-~]\w+|["'`]\w+|[A-Z_]\w*)["'`]?/),
    // <<~SQL, but not `a <<b`
    delimited(/(?<![\w)\]}])%(?:[qQwWiIrsx][^\w\s]|[([{<|!/])/),
    // %w[a b], %(a)
    quoted(/["`]/, HASH_BRACE),
    quoted(/'/),
    quoted(/\/(?<=[=(,~]\s{0,80}\/)/, HASH_BRACE),
    // where it cannot divide, a regex may span lines
    REGEX
  ],
  word: NAME_WITH_SIGN,
  // `# frozen_string_literal: true`
  toolComment: /^#.*\b(?:frozen[-_]string[-_]literal|(?:en)?coding|shareable_constant_value)\s*[:=]/
};
var ELIXIR = {
  names: /\.exs?$/,
  forms: [
    HASH,
    { ...quoted(/@(?:module|type)?doc (?:~[sS])?"""/), kind: "comment", close: () => '"""' },
    QUESTION_CHARACTER,
    quoted(/"""|'''/),
    { ...delimited(/~[a-zA-Z]+(?!"""|''')[/|"'([{<]/), nests: void 0 },
    // ~r/a/
    quoted(/["']/, HASH_BRACE)
  ],
  word: NAME_WITH_SIGN
};
var LUA = {
  names: /\.(luau?|rockspec)$/,
  forms: [longBracket("comment", /--\[={0,99}\[/), comment(/--.*/), longBracket("string", /\[={0,99}\[/), EITHER_QUOTE]
};
var SHELL_HEREDOC = heredoc(/(?<!<)<<-?[ \t]*["'\\]?[A-Za-z_][\w-]*(?![\w-]|[ \t]*\)\))["']?/);
var SHELL = {
  names: /\.((ba|z|k)?sh|bats)$/,
  forms: [code(/\\[^]#?/), SPACED_HASH, SHELL_HEREDOC, quoted(/(?<=\$)'/), raw(/'/), quoted(/"/, /\$\(/)],
  oneLineValues: true,
  // A batch queue's `#SBATCH --mem=4G`
  toolComment: /^#(?:SBATCH|PBS|BSUB|\$ )/
};
var PERL = {
  names: /\.p[lm]$/,
  forms: [
    SPACED_HASH,
    comment(/^=[a-z]/, /^=cut\b.*/),
    DATA_SECTION,
    code(/\$["'`]/),
    heredoc(/<<~?(?:["']\w+["']|[A-Z_]\w*)/),
    delimited(/(?<![\w$@%&>{-])(?:q[qwrx]?|m) ?[([{</|!]/),
    // qw(a b)
    quoted(/["'`]/),
    REGEX
  ]
};
var SCRIPTS = [
  PYTHON,
  RUBY,
  ELIXIR,
  LUA,
  SHELL,
  PERL,
  // roxygen's `#' @export` writes the namespace.
  { names: /\.r$/, forms: [HASH, quoted(/["'`]/)], toolComment: /^#' *@(?:export|import)/ },
  { names: /\.jl$/, forms: [nestingComment(/#=/, /=#/), HASH, quoted(/"""|["`]/, /\$\(/), CHARACTER] },
  // `$%` is a character, and `%%!` holds an escript's flags.
  { names: /\.(erl|hrl|escript)$/, forms: [code(/\$\\?./), comment(/%.*/), quoted(/["']/)], toolComment: /^%%!/ },
  // `{-# LANGUAGE … #-}` is code, and `-->` is an operator.
  {
    names: /\.hs$/,
    forms: [
      nestingComment(/\{-(?!#)/, /-\}/),
      comment(/(?<![-!#$%&*+./<=>?@\\^|~:])--+(?![-!#$%&*+./<=>?@\\^|~:]).*/),
      DOUBLE,
      CHARACTER
    ]
  },
  { names: /\.(clj[cs]?|edn)$/, forms: [code(/\\./), comment(/;.*/), quoted(/"/)] }
];

// src/source/languages/sql.ts
var DASHES = comment(/--.*/);
var RUNNING_COMMENT = string(/\/\*M?[!+]/, /\*\//);
var STRING = { ...raw(/'/), doubles: true };
var ESCAPE_STRING = { ...quoted(/'(?<=\b[eE]')/), doubles: true };
var DOLLAR_STRING = raw(/(?<![\w$])\$(?:[A-Za-z_]\w{0,62})?\$/);
var quotedName = (quote) => ({ ...raw(quote), kind: "name", doubles: true });
var SQL = {
  names: /\.((my|p?g?)sql|ddl|cql|sqm?)$/,
  forms: [
    DASHES,
    RUNNING_COMMENT,
    BLOCK,
    comment(/^#(?![^ #\n]).*/),
    // `# note`, but not the table `#temp`
    ESCAPE_STRING,
    STRING,
    DOLLAR_STRING,
    quotedName(/["`]/)
  ],
  stringPrefix: /[eE]/,
  // `-- +goose Up`, `-- migrate:up`, `--> statement-breakpoint`, `--changeset a:1`, `-- name: GetUser :one`
  toolComment: /^--(?:> ?statement|\s*(?:\+\w|(?:migrate|atlas|flyway):|no-transaction|name: \w+ :)|\s?(?:liquibase|changeset \S+:|precondition)|rollback)|\$\{/
};
var MYSQL = {
  ...SQL,
  // `DELIMITER $$`, `) ENGINE=InnoDB`, `'it\'s'`
  when: /^delimiter\s|\) ?engine ?=|\w\\'[a-z]/im,
  forms: [
    DASHES,
    RUNNING_COMMENT,
    BLOCK,
    comment(/(?<!\S)#(?![>-]).*/),
    { ...quoted(/["']/), doubles: true },
    quotedName(/`/)
  ]
};
var POSTGRES = {
  forms: [DASHES, NESTING_BLOCK, ESCAPE_STRING, STRING, DOLLAR_STRING, quotedName(/"/)],
  stringPrefix: /[eE]/
};
var SQLITE = {
  forms: [DASHES, BLOCK, STRING, quotedName(/["`]/), { ...string(/\[/, /\]/), kind: "name" }]
};
var LOOSE_SQL = {
  forms: [
    DASHES,
    BLOCK,
    comment(/#[ #].*/),
    // MySQL's `# note`, but not SQL Server's `#temporary` or the operator `#>`
    ESCAPE_STRING,
    STRING,
    // "name", `name`, and ${name} for a part that a program fills in
    { kind: "name", open: /"[^"\n]{1,200}"|`[^`\n]{1,200}`|\$\{[^{}\n]{0,200}\}/ }
  ],
  stringPrefix: /[eE]/
};

// src/source/languages/data.ts
var BLOCK_SCALAR = {
  kind: "string",
  open: /[|>](?<=(?:^|[:-] +|[&!]\S{1,80} +)[|>])[-+\d]{0,2}(?: +#.*)? *\n[ \n]*(?<= )/,
  close: (opener) => {
    const indent = opener.length - opener.lastIndexOf("\n") - 1;
    return String.raw`(?=\n(?! {${indent}}) *[^ \n])`;
  }
};
var yamlQuote = (mark) => new RegExp(String.raw`${mark}(?<=(?:^|[:?-] |[[{,]|[&!]\S{1,80} ) *${mark})`);
var YAML = {
  names: /\.ya?ml$/,
  forms: [SPACED_HASH, BLOCK_SCALAR, quoted(yamlQuote('"')), { ...raw(yamlQuote("'")), doubles: true }],
  // `#cloud-config`, ytt's `#@ load(…)`, Hydra's `# @package`, and a template's `# {{ .Values.a }}`
  toolComment: /^#(?:cloud-config|@| @package)|\{[{%]/
};
var DOCKERFILE = {
  names: /^(docker|container)file(\.(?!md$)[\w.-]+)?$|\.dockerfile$/,
  forms: [LINE_OF_HASH, SHELL_HEREDOC, AT_WORD_START],
  // `# syntax=docker/dockerfile:1`
  toolComment: /^#\s*(?:syntax|escape|check)\s*=/i
};
var MAKEFILE = {
  names: /^(gnu)?makefile(\.am)?$|\.(mk|mak)$/,
  forms: [
    code(/^\t(?![ \t]*#).*/),
    // the shell reads a recipe, not make
    string(/^define\s/, /^endef\b/),
    comment(/(?<!\S)#/, END_OF_LINE),
    AT_WORD_START
  ],
  oneLineValues: true
};
var CMAKE = {
  names: /^cmakelists\.txt$|\.cmake$/,
  forms: [code(/\\./), longBracket("comment", /#\[={0,99}\[/), HASH, longBracket("string", /\[={0,99}\[/), quoted(/"/)]
};
var MARKUP = {
  names: /\.(xml|xsd|html?|md|svg|plist|[cf]sproj|props|targets|nuspec)$/,
  forms: [comment(/<!--/, /-->/), code(/<!\[CDATA\[[^]*?(?:\]\]>|(?![^]))/)],
  // `<!--[if IE]>`, `<!--#include …-->`
  toolComment: /^<!--[[#]/
};
var DATA = [
  YAML,
  DOCKERFILE,
  MAKEFILE,
  CMAKE,
  MARKUP,
  {
    names: /\.toml$|^(cargo|uv|poetry|pdm)\.lock$|^pipfile$/,
    forms: [HASH, { ...quoted(/"""/), close: () => '"{3,5}' }, string(/'''/, /'{3,5}/), DOUBLE, string(/'/, /'|$/)],
    oneLineValues: true
  },
  { names: /\.(graphqls?|gql|capnp)$/, forms: [HASH, quoted(/"""/), DOUBLE] },
  { names: /\.(ini|cfg)$|^\.editorconfig$/, forms: [comment(/[;#](?<=^[ \t]*[;#]).*/)] },
  { names: /\.properties$/, forms: [comment(/[#!](?<=^[ \t]*[#!]).*/)] },
  { names: /\.env$|^\.env\./, forms: [SPACED_HASH, quoted(/(?<==)["']/)] },
  { names: /^(requirements|constraints)[\w.-]*\.(txt|in)$/, forms: [SPACED_HASH] },
  { names: /^\.(git|docker|npm)ignore$|^\.gitattributes$|^codeowners$/, forms: [comment(/^#.*/)] }
];

// src/source/languages/index.ts
var LANGUAGES = [...SCRIPTS, ...C_FAMILY, MYSQL, SQL, ...DATA];
var UNKNOWN = {
  forms: [comment(/(?<!\S)(?:#(?!define\b)|\/\/).*/), AT_WORD_START],
  preprocessor: true
};
var SHEBANG = /^#!.{0,40}?\b(?:(?:ba|da|k|z)?(sh)|(py)thon[\d.]*)\b/;
function languageOf(path, text = "") {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const named = (candidate) => LANGUAGES.find(({ names, when }) => names?.test(candidate) && (!when || when.test(text)));
  const [, shell, python] = SHEBANG.exec(text) ?? [];
  return named(name) ?? named(name.replace(/\.in$/, "")) ?? named(`.${shell ?? python ?? ""}`) ?? UNKNOWN;
}

export {
  TOKEN_KINDS,
  NO_TOKENS,
  CLOSERS,
  isWord,
  isGroup,
  indentAt,
  startsLine,
  oneOf,
  has,
  before,
  after,
  splitAt,
  everyList,
  DEAD_BRANCH,
  GO,
  RUST,
  C,
  CSHARP,
  JAVA,
  KOTLIN,
  TYPESCRIPT,
  PHP,
  FLATBUFFERS,
  PRISMA,
  PROTO,
  THRIFT,
  PYTHON,
  RUBY,
  ELIXIR,
  SQL,
  MYSQL,
  POSTGRES,
  SQLITE,
  LOOSE_SQL,
  UNKNOWN,
  languageOf
};
