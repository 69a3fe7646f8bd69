import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  escapeRegExp,
  memo
} from "./async.js";

// src/source/syntax/forms.ts
var BACKSLASH = /\\[^]/;
var comment = (open, close) => ({
  kind: "comment",
  open,
  close: close && (() => close.source)
});
var literal = (open, close) => ({ ...comment(open, close), kind: "string" });
var code = (open) => ({ kind: "code", open });
var nestingComment = (open, close) => ({
  ...comment(open, close),
  nests: () => open.source
});
var quoted = (open, embeds) => ({
  kind: "string",
  open,
  close: escapeRegExp,
  escape: BACKSLASH,
  embeds
});
var quotedLine = (open, embeds) => ({
  ...quoted(open, embeds),
  close: (mark) => `${mark}|(?=\\n)`
});
var raw = (open) => ({ ...quoted(open), escape: void 0 });
var PARTNERS = { "(": ")", "[": "]", "{": "}", "<": ">" };
var partnerOf = (mark) => PARTNERS[mark] ?? mark;
var delimited = (open) => ({
  kind: "string",
  open,
  close: (opener) => escapeRegExp(partnerOf(opener.slice(-1))),
  nests: (opener) => opener.slice(-1) in PARTNERS ? escapeRegExp(opener.slice(-1)) : void 0,
  escape: BACKSLASH
});
var fenced = (kind, open, end) => ({
  kind,
  open,
  close: (opener) => escapeRegExp(end(opener))
});
var longBracket = (kind, open) => fenced(kind, open, (opener) => `]${opener.replace(/[^=]/g, "")}]`);
var heredoc = (open, after = "$") => ({
  kind: "heredoc",
  open,
  close: (opener) => `^[ \\t]*${escapeRegExp(opener.replace(/^\W+|["'`]$/g, ""))}${after}`
});
var SLASHES = comment(/\/\/.*/);
var BLOCK = comment(/\/\*/, /\*\//);
var NESTING_BLOCK = nestingComment(/\/\*/, /\*\//);
var HASH = comment(/#.*/);
var SPACED_HASH = comment(/(?<!\S)#.*/);
var LINE_OF_HASH = comment(/#(?<=^[ \t]*#).*/);
var DOUBLE = quotedLine(/"/);
var EITHER_QUOTE = quotedLine(/["']/);
var AT_WORD_START = quotedLine(/(?<!\w)["']/);
var CHARACTER = literal(/'(?:\\.[^'\n]{0,8}|[^'\\\n])'/);
var BEFORE_A_VALUE = /(?:^|[=(,:[!&|?{;~]|=>|\b(?:return|case|when|if|unless|and|or|not|g?sub|split|match|scan))/;
var REGEX_BODY = /(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,400}\//;
var REGEX = literal(new RegExp(String.raw`\/(?<=${BEFORE_A_VALUE.source}[ \t]{0,80}\/)${REGEX_BODY.source}`));

// src/source/syntax/c-family.ts
var DOLLAR_BRACE = /\$\{/;
var GO = {
  names: /\.go$|^go\.(mod|work)$/,
  forms: [SLASHES, BLOCK, DOUBLE, CHARACTER, raw(/`/)],
  // `//go:embed a.txt`, `//export Sum`, `// +build linux`
  directive: /^\/\/(?:[a-z]+:[a-z]|(?:export|extern|line|sys\w*)\s| ?\+\w)/,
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
  ]
};
var C = {
  names: /\.([ch](pp|xx|\+\+)?|cc|hh|in[cl]|[it]pp|cuh?|mm?)$/,
  forms: [
    comment(/\/\//, /(?<!\\)(?=\n)/),
    // a backslash carries it into the next line
    BLOCK,
    comment(/^#[ \t]*if 0(?=[ \t]*(?:$|\/[/*]))/, /(?=^[ \t]*#[ \t]*(?:else|elif|endif)\b)/),
    fenced(
      "string",
      /\b(?:u8|[uUL])?R"[^\s()\\]{0,16}\(/,
      (opener) => `)${opener.slice(opener.indexOf('"') + 1, -1)}"`
    ),
    // R"x(a)x"
    DOUBLE,
    CHARACTER
  ],
  directive: /^#/
};
var C_SHARP = {
  names: /\.csx?$/,
  forms: [
    SLASHES,
    BLOCK,
    { ...literal(/@\$?"/, /"/), escape: /""/ },
    // @"C:\a ""b"""
    raw(/"{3,20}/),
    quotedLine(/(?<=\$)"/, /\{(?<!\{\{)(?!\{)/),
    // $"{a} {{b}}"
    DOUBLE,
    CHARACTER
  ]
};
var JAVA = {
  names: /\.java$/,
  forms: [SLASHES, BLOCK, quoted(/"""/), DOUBLE, CHARACTER],
  // JBang's `//DEPS a:b:1`
  directive: /^\/\/(?:DEPS|JAVA\w*|SOURCES|FILES|REPOS) /
};
var KOTLIN_AND_SCALA = {
  names: /\.(kts?|scala|sbt|sc)$/,
  forms: [
    SLASHES,
    NESTING_BLOCK,
    literal(/"""/, /"{3,}/),
    quotedLine(/"/, DOLLAR_BRACE),
    CHARACTER,
    code(/`[^`\n]{1,200}`/)
    // fun `it's a name`()
  ],
  // `//> using dep a::b:1`
  directive: /^\/\/> /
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
  directive: /swift-tools-version/
};
var DART = {
  names: /\.dart$/,
  forms: [SLASHES, NESTING_BLOCK, raw(/(?<=\br)(?:"""|'''|["'])/), quoted(/"""|'''|["']/, DOLLAR_BRACE)],
  // `// @dart=2.9`
  directive: /@dart\s*=/
};
var GROOVY = {
  names: /\.(groovy|gradle)$|^jenkinsfile$/,
  forms: [SLASHES, BLOCK, quoted(/"""|'''/), quotedLine(/"/, DOLLAR_BRACE), EITHER_QUOTE, REGEX]
};
var JAVASCRIPT = {
  names: /\.[cm]?[jt]sx?$/,
  forms: [SLASHES, BLOCK, EITHER_QUOTE, quoted(/`/, DOLLAR_BRACE), REGEX],
  directive: /^\/\/\/\s*<|@(?:jsx|flow|vite-|ngInject)|[#@]__[A-Z]|\bwebpack[A-Z]\w*:/
};
var PHP = {
  names: /\.(php|phtml)$/,
  forms: [
    // What stands outside `<?php … ?>` is printed.
    literal(/(?<![^])(?!<\?)[^](?=[^]*<\?)|\?>/, /(?=<\?)/),
    comment(/\/\/|#(?!\[)/, /(?=\n|\?>)|$/),
    // `#[Name]` is an attribute
    BLOCK,
    heredoc(/<<<[ \t]*["']?\w+["']?/, String.raw`\b`),
    quoted(/"/, /\{(?=\$)/),
    quoted(/['`]/)
  ],
  // Doctrine's `@ORM\Column(type="string")`
  directive: /^\/\*\*[^]*@[A-Z]/,
  // With no `<?` it is a template, and all of it is printed.
  commentsAreCode: /^(?![^]*<\?)/
};
var HCL = {
  names: /\.(hcl|tf|tfvars|nomad)$/,
  // In "$${a}" nothing is embedded.
  forms: [SLASHES, HASH, BLOCK, heredoc(/<<-?\w+/), quotedLine(/"/, /(?<![$%])[$%]\{/)]
};
var C_FAMILY = [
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
  { names: /\.css$/, forms: [BLOCK, EITHER_QUOTE] }
];

// src/source/syntax/scripts.ts
var HASH_BRACE = /#\{/;
var QUESTION_CHARACTER = code(/(?<![\w)\]])\?\\?[#"'`]/);
var DATA_SECTION = literal(/^__(?:END|DATA)__$[^]*/);
var PYTHON = {
  names: /\.(py[iwx]?|pxd|bzl|bazel|star)$|^(sconstruct|sconscript|tiltfile)$/,
  forms: [
    comment(/^# \/\/\/ script$/, /^# \/\/\/$|(?=\n[^#])/),
    // a script's dependencies
    HASH,
    quoted(/"""|'''/),
    EITHER_QUOTE
  ],
  // `# -*- coding: latin-1 -*-`, `# cython: boundscheck=False`
  directive: /^#.*coding[:=] ?[\w.-]+(?: ?[-:;]|$)|^#\s*(?:cython:|distutils:|\/\/\/ )/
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
  // `# frozen_string_literal: true`
  directive: /^#.*\b(?:frozen[-_]string[-_]literal|(?:en)?coding|shareable_constant_value)\s*[:=]/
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
  ]
};
var LUA = {
  names: /\.(luau?|rockspec)$/,
  forms: [longBracket("comment", /--\[={0,99}\[/), comment(/--.*/), longBracket("string", /\[={0,99}\[/), EITHER_QUOTE]
};
var SHELL_HEREDOC = heredoc(/(?<!<)<<-?[ \t]*["'\\]?[A-Za-z_][\w-]*(?![\w-]|[ \t]*\)\))["']?/);
var SHELL = {
  names: /\.((ba|z|k)?sh|bats)$/,
  forms: [code(/\\[^]#?/), SPACED_HASH, SHELL_HEREDOC, quoted(/(?<=\$)'/), raw(/'/), quoted(/"/, /\$\(/)],
  // A batch queue's `#SBATCH --mem=4G`
  directive: /^#(?:SBATCH|PBS|BSUB|\$ )/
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
  { names: /\.r$/, forms: [HASH, quoted(/["'`]/)], directive: /^#' *@(?:export|import)/ },
  { names: /\.jl$/, forms: [nestingComment(/#=/, /=#/), HASH, quoted(/"""|["`]/, /\$\(/), CHARACTER] },
  // `$%` is a character, and `%%!` holds an escript's flags.
  { names: /\.(erl|hrl|escript)$/, forms: [code(/\$\\?./), comment(/%.*/), quoted(/["']/)], directive: /^%%!/ },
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

// src/source/syntax/data.ts
var SQL_NAMES = /\.(p?g?sql|ddl|cql|sqm?)$/;
var SQL_COMMENTS = [comment(/--.*/), literal(/\/\*M?[!+]/, /\*\//), comment(/\/\*/, /\*\//)];
var SQL_DIRECTIVE = /^--(?:> ?statement|\s*(?:\+\w|(?:migrate|atlas|flyway):|no-transaction|name: \w+ :)|\s?(?:liquibase|changeset \S+:|precondition)|rollback)|\$\{/;
var MYSQL = {
  names: SQL_NAMES,
  // `DELIMITER $$`, `) ENGINE=InnoDB`, `'it\'s'`
  when: /^delimiter\s|\) ?engine ?=|\w\\'[a-z]/im,
  forms: [...SQL_COMMENTS, comment(/(?<!\S)#(?![>-]).*/), quoted(/["']/), raw(/`/)],
  directive: SQL_DIRECTIVE
};
var SQL = {
  names: SQL_NAMES,
  forms: [
    ...SQL_COMMENTS,
    comment(/^#(?![^ #\n]).*/),
    // `# note`, but not the table `#temp`
    quoted(/'(?<=\b[eE]')/),
    // E'it\'s'
    { ...literal(/'/, /'/), escape: /''/ },
    raw(/["`]/),
    raw(/(?<![\w$])\$(?:[A-Za-z_]\w{0,62})?\$/)
    // $$ … $$, $body$ … $body$
  ],
  directive: SQL_DIRECTIVE
};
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
  forms: [SPACED_HASH, BLOCK_SCALAR, quoted(yamlQuote('"')), { ...raw(yamlQuote("'")), escape: /''/ }],
  // `#cloud-config`, ytt's `#@ load(…)`, Hydra's `# @package`, and a template's `# {{ .Values.a }}`
  directive: /^#(?:cloud-config|@| @package)|\{[{%]/
};
var DOCKERFILE = {
  names: /^(docker|container)file(\.(?!md$)[\w.-]+)?$|\.dockerfile$/,
  forms: [LINE_OF_HASH, SHELL_HEREDOC, AT_WORD_START],
  // `# syntax=docker/dockerfile:1`
  directive: /^#\s*(?:syntax|escape|check)\s*=/i
};
var MAKEFILE = {
  names: /^(gnu)?makefile(\.am)?$|\.(mk|mak)$/,
  forms: [
    code(/^\t(?![ \t]*#).*/),
    // the shell reads a recipe, not make
    literal(/^define\s/, /^endef\b/),
    comment(/(?<!\S)#/, /(?<!\\)(?=\n)/),
    AT_WORD_START
  ]
};
var CMAKE = {
  names: /^cmakelists\.txt$|\.cmake$/,
  forms: [code(/\\./), longBracket("comment", /#\[={0,99}\[/), HASH, longBracket("string", /\[={0,99}\[/), quoted(/"/)]
};
var MARKUP = {
  names: /\.(xml|xsd|html?|md|svg|plist|[cf]sproj|props|targets|nuspec)$/,
  forms: [comment(/<!--/, /-->/), code(/<!\[CDATA\[[^]*?(?:\]\]>|(?![^]))/)],
  // `<!--[if IE]>`, `<!--#include …-->`
  directive: /^<!--[[#]/
};
var DATA = [
  MYSQL,
  SQL,
  YAML,
  DOCKERFILE,
  MAKEFILE,
  CMAKE,
  MARKUP,
  {
    names: /\.toml$|^(cargo|uv|poetry|pdm)\.lock$|^pipfile$/,
    forms: [HASH, { ...quoted(/"""/), close: () => '"{3,5}' }, literal(/'''/, /'{3,5}/), DOUBLE, literal(/'/, /'|$/)]
  },
  { names: /\.(graphqls?|gql|capnp)$/, forms: [HASH, quoted(/"""/), DOUBLE] },
  { names: /\.(ini|cfg)$|^\.editorconfig$/, forms: [comment(/[;#](?<=^[ \t]*[;#]).*/)] },
  { names: /\.properties$/, forms: [comment(/[#!](?<=^[ \t]*[#!]).*/)] },
  { names: /\.env$|^\.env\./, forms: [SPACED_HASH, quoted(/(?<==)["']/)] },
  { names: /^(requirements|constraints)[\w.-]*\.(txt|in)$/, forms: [SPACED_HASH] },
  { names: /^\.(git|docker|npm)ignore$|^\.gitattributes$|^codeowners$/, forms: [comment(/^#.*/)] }
];

// src/source/syntax/scan.ts
var NEVER = "(?!)";
var openersOf = memo((forms) => {
  const groups = forms.map(({ open }) => `(${open.source})`).join("|");
  return { plain: new RegExp(groups, "gm"), embedded: new RegExp(`${groups}|[(){}]`, "gm") };
});
var marksOf = memo(
  ({ escape, embeds, nests, close }) => memo((opener) => {
    const groups = [embeds?.source ?? NEVER, escape?.source ?? NEVER, nests?.(opener) ?? NEVER];
    return new RegExp(`(${groups.join(")|(")})|${close?.(opener) ?? ""}`, "gm");
  })
);
var Scanner = class {
  constructor(text, forms, found) {
    this.text = text;
    this.forms = forms;
    this.found = found;
  }
  text;
  forms;
  found;
  at = 0;
  /** The strings whose embedded code is being read, outermost first. */
  hosts = [];
  /** The text of the heredocs that this line has opened. */
  heredoc;
  run() {
    const { plain, embedded } = openersOf(this.forms);
    while (this.at < this.text.length) {
      const openers = this.hosts.length ? embedded : plain;
      openers.lastIndex = this.at;
      const match = openers.exec(this.text);
      if (this.heredoc && (!match || match.index >= this.heredoc.start)) this.passHeredoc(this.heredoc);
      else if (match) this.take(match);
      else break;
    }
    const [outermost] = this.hosts;
    if (outermost) this.found({ kind: "string", start: outermost.start, end: this.text.length, unclosed: true });
  }
  take(match) {
    const { 0: opener, index: start } = match;
    this.at = start + opener.length;
    const form = this.forms[match.indexOf(opener, 1) - 1];
    if (!form) this.countBracket(opener);
    else if (form.kind === "heredoc") this.noteHeredoc(marksOf(form)(opener));
    else if (form.close) this.readOn({ form, start, marks: marksOf(form)(opener), nesting: 0, brackets: 0 });
    else if (form.kind !== "code") this.report(form.kind, start);
  }
  /** Reads to the end of a comment or string, or to the code that it embeds. */
  readOn(open) {
    const { marks, start } = open;
    const kind = open.form.kind === "comment" ? "comment" : "string";
    marks.lastIndex = this.at;
    for (let mark = marks.exec(this.text); mark; mark = marks.exec(this.text)) {
      const [, embed, escape, nested] = mark;
      this.at = marks.lastIndex;
      if (escape) continue;
      if (nested) open.nesting++;
      else if (open.nesting) open.nesting--;
      else {
        if (embed) this.hosts.push(open);
        else this.report(kind, start);
        return;
      }
    }
    this.at = this.text.length;
    this.report(kind, start, true);
  }
  countBracket(bracket) {
    const host = this.hosts.at(-1);
    if (!host) return;
    if ("({".includes(bracket)) host.brackets++;
    else if (host.brackets) host.brackets--;
    else {
      this.hosts.pop();
      this.readOn(host);
    }
  }
  noteHeredoc(terminator) {
    const from = this.heredoc?.end ?? this.text.indexOf("\n", this.at) + 1;
    terminator.lastIndex = from || this.text.length;
    const start = this.heredoc?.start ?? terminator.lastIndex;
    this.heredoc = { kind: "string", start, end: terminator.test(this.text) ? terminator.lastIndex : this.text.length };
  }
  passHeredoc({ start, end }) {
    this.heredoc = void 0;
    const from = Math.max(start, this.at);
    this.at = Math.max(end, this.at);
    this.report("string", from);
  }
  /** What stands in embedded code is part of the string around it. */
  report(kind, start, unclosed = false) {
    if (!this.hosts.length) this.found({ kind, start, end: this.at, unclosed });
  }
};
function scan(text, forms, found) {
  new Scanner(text, forms, found).run();
}

// src/source/source.ts
var LANGUAGES = [...SCRIPTS, ...C_FAMILY, ...DATA];
var GUESS = { names: /^/, forms: [comment(/(?<!\S)(?:#(?!define\b)|\/\/).*/), AT_WORD_START] };
var SHEBANG = /^#!.{0,40}?\b(?:(?:ba|da|k|z)?(sh)|(py)thon[\d.]*)\b/;
function languageOf(path, text = "") {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const named = (candidate) => LANGUAGES.find(({ names, when }) => names.test(candidate) && (!when || when.test(text)));
  const [, shell, python] = SHEBANG.exec(text) ?? [];
  return named(name) ?? named(name.replace(/\.in$/, "")) ?? named(`.${shell ?? python ?? ""}`) ?? GUESS;
}
var isPython = (path) => languageOf(path) === PYTHON;
var isKnownLanguage = (path, text) => languageOf(path, text) !== GUESS;
function docstringFinder(text) {
  const before = /(?<=(?<![^\n])(?<!\\\n)[ \t]*([rRuU]?))/y;
  const after = /[ \t]*(?:#|\n|$)/y;
  let [at, brackets] = [0, 0];
  return ({ kind, start, end }) => {
    for (; at < start; at++) {
      const character = text.charAt(at);
      if ("([{".includes(character)) brackets++;
      else if (")]}".includes(character)) brackets--;
    }
    at = end;
    if (kind !== "string" || brackets > 0) return void 0;
    before.lastIndex = start;
    after.lastIndex = end;
    const prefix = before.exec(text)?.[1];
    return prefix !== void 0 && after.test(text) ? start - prefix.length : void 0;
  };
}
function mayBeCode(text, { start, end, unclosed }, { directive }) {
  const written = text.slice(start, end);
  const isShebang = start === 0 && written.startsWith("#!");
  const isGlued = /[^\s;,(){}>]/.test(text.charAt(start - 1));
  const lineStart = start - (/[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0].length ?? 0);
  const cutsContinuedLine = text.startsWith("\\\n", lineStart - 2);
  const runsOn = unclosed === true && written.includes("\n");
  return isShebang || isGlued || cutsContinuedLine || runsOn || directive?.test(written) === true;
}
var Pieces = class {
  joined = [];
  recent = [];
  add(piece) {
    if (this.recent.push(piece) < 4096) return;
    this.joined.push(this.recent.join(""));
    this.recent = [];
  }
  text() {
    return this.joined.concat(this.recent).join("");
  }
};
var isBlank = (character) => character === " " || character === "	";
function removal(text, start, end, floor) {
  let [from, to] = [start, end];
  while (from > floor && isBlank(text.charAt(from - 1))) from--;
  while (isBlank(text.charAt(to))) to++;
  const lineBreaks = text.slice(start, end).replace(/[^\n]+/g, "");
  const [before, after] = [text[from - 1] ?? "\n", text[to] ?? "\n"];
  if (after === "\n" || lineBreaks) return { from, to, filler: lineBreaks };
  if (before === "\n") return { from: start, to, filler: "" };
  return { from, to, filler: "([".includes(before) || ")],;".includes(after) ? "" : " " };
}
function readSource(path, text, { keepDirectives = false } = {}) {
  const language = languageOf(path, text);
  const keepsAll = keepDirectives && (language === GUESS || language.commentsAreCode?.test(text) === true);
  const isKept = (span) => keepsAll || keepDirectives && mayBeCode(text, span, language);
  const docstringStart = language === PYTHON ? docstringFinder(text) : void 0;
  const [code2, masked] = [new Pieces(), new Pieces()];
  let [inCode, inMasked] = [0, 0];
  scan(text, language.forms, (span) => {
    const docstring = docstringStart?.(span);
    const start = docstring ?? span.start;
    if ((span.kind === "comment" || docstring !== void 0) && !isKept({ ...span, start })) {
      const { from, to, filler } = removal(text, start, span.end, inMasked);
      code2.add(text.slice(inCode, from) + filler);
      masked.add(text.slice(inMasked, from) + filler);
      inCode = inMasked = to;
    } else {
      const from = Math.max(span.start, inMasked);
      masked.add(text.slice(inMasked, from) + '"'.repeat(span.end - from));
      inMasked = span.end;
    }
  });
  code2.add(text.slice(inCode));
  masked.add(text.slice(inMasked));
  return { code: code2.text(), masked: masked.text() };
}
function withoutComments(path, text) {
  if (!isKnownLanguage(path, text)) return text;
  const { code: code2, masked } = readSource(path, text, { keepDirectives: true });
  const kept = new Pieces();
  let at = 0;
  for (const { 0: blank, index } of masked.matchAll(/(?<![^\n])(?<!\\\n)[ \t]*\n/g)) {
    kept.add(code2.slice(at, index));
    at = index + blank.length;
  }
  kept.add(code2.slice(at));
  return kept.text();
}

export {
  isPython,
  readSource,
  withoutComments
};
