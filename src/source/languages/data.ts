// Configuration and build files.
import {
  AT_WORD_START,
  code,
  comment,
  DOUBLE,
  END_OF_LINE,
  HASH,
  LINE_OF_HASH,
  longBracket,
  quoted,
  raw,
  SPACED_HASH,
  string,
  type Form,
  type Language,
} from './forms.js'
import { SHELL_HEREDOC } from './scripts.js'

/** `key: |` and the lines below, as long as they keep the first one's indent. */
const BLOCK_SCALAR: Form = {
  kind: 'string',
  open: /[|>](?<=(?:^|[:-] +|[&!]\S{1,80} +)[|>])[-+\d]{0,2}(?: +#.*)? *\n[ \n]*(?<= )/,
  close: (opener) => {
    const indent = opener.length - opener.lastIndexOf('\n') - 1
    return String.raw`(?=\n(?! {${indent}}) *[^ \n])`
  },
}

/** In YAML a quote opens a string only where a value starts: `a: 'b'`, `['a', 'b']`, but not `a: it's`. */
const yamlQuote = (mark: string) => new RegExp(String.raw`${mark}(?<=(?:^|[:?-] |[[{,]|[&!]\S{1,80} ) *${mark})`)

const YAML: Language = {
  names: /\.ya?ml$/,
  forms: [SPACED_HASH, BLOCK_SCALAR, quoted(yamlQuote('"')), { ...raw(yamlQuote("'")), doubles: true }],
  // `#cloud-config`, ytt's `#@ load(…)`, Hydra's `# @package`, and a template's `# {{ .Values.a }}`
  toolComment: /^#(?:cloud-config|@| @package)|\{[{%]/,
}

const DOCKERFILE: Language = {
  names: /^(docker|container)file(\.(?!md$)[\w.-]+)?$|\.dockerfile$/,
  forms: [LINE_OF_HASH, SHELL_HEREDOC, AT_WORD_START],
  // `# syntax=docker/dockerfile:1`
  toolComment: /^#\s*(?:syntax|escape|check)\s*=/i,
}

const MAKEFILE: Language = {
  names: /^(gnu)?makefile(\.am)?$|\.(mk|mak)$/,
  forms: [
    code(/^\t(?![ \t]*#).*/), // the shell reads a recipe, not make
    string(/^define\s/, /^endef\b/),
    comment(/(?<!\S)#/, END_OF_LINE),
    AT_WORD_START,
  ],
  oneLineValues: true,
}

const CMAKE: Language = {
  names: /^cmakelists\.txt$|\.cmake$/,
  forms: [code(/\\./), longBracket('comment', /#\[={0,99}\[/), HASH, longBracket('string', /\[={0,99}\[/), quoted(/"/)],
}

const MARKUP: Language = {
  names: /\.(xml|xsd|html?|md|svg|plist|[cf]sproj|props|targets|nuspec)$/,
  forms: [comment(/<!--/, /-->/), code(/<!\[CDATA\[[^]*?(?:\]\]>|(?![^]))/)],
  // `<!--[if IE]>`, `<!--#include …-->`
  toolComment: /^<!--[[#]/,
}

export const DATA: Language[] = [
  YAML,
  DOCKERFILE,
  MAKEFILE,
  CMAKE,
  MARKUP,
  {
    names: /\.toml$|^(cargo|uv|poetry|pdm)\.lock$|^pipfile$/,
    forms: [HASH, { ...quoted(/"""/), close: () => '"{3,5}' }, string(/'''/, /'{3,5}/), DOUBLE, string(/'/, /'|$/)],
    oneLineValues: true,
  },
  { names: /\.(graphqls?|gql|capnp)$/, forms: [HASH, quoted(/"""/), DOUBLE] },
  { names: /\.(ini|cfg)$|^\.editorconfig$/, forms: [comment(/[;#](?<=^[ \t]*[;#]).*/)] },
  { names: /\.properties$/, forms: [comment(/[#!](?<=^[ \t]*[#!]).*/)] },
  { names: /\.env$|^\.env\./, forms: [SPACED_HASH, quoted(/(?<==)["']/)] },
  { names: /^(requirements|constraints)[\w.-]*\.(txt|in)$/, forms: [SPACED_HASH] },
  { names: /^\.(git|docker|npm)ignore$|^\.gitattributes$|^codeowners$/, forms: [comment(/^#.*/)] },
]
