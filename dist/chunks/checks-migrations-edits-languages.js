import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  CSHARP,
  ELIXIR,
  GO,
  JAVA,
  PHP,
  PYTHON,
  RUBY,
  RUST,
  TYPESCRIPT
} from "./source-languages-index.js";

// src/checks/migrations/edits/languages.ts
var keeping = (pattern) => (text) => text.replace(pattern, "$1");
var rewritten = (text, rewrites = []) => rewrites.reduce((now, one) => (one instanceof RegExp ? now.replace(one, "") : one(now)).trim(), text);
var BRACES = {
  endsWithLine: true,
  beforeBlock: /^(?!(?:return|import|export|const|let|var|type|in|of)$)(?:[\w$]+|[-=]>|[)\]>;}]|)$/,
  // `public async down (`, `exports . down = async (`, `down : db =>`, but no call that takes a function
  header: /^(?!(?:if|else|for|foreach|while|switch|catch|using) )(?:, )?(?:[\w$@<>[\]?.]+ ){0,8}?(?!function |async )([\w$]+) (?:: [\w <>.]{1,80} )?(?:[=:] (?:async )?(?:function (?:\w+ )?)?)?(?:\w+ =>|\([^()]{0,999}\)(?:[\w :<>[\].,*?|\\]{0,200}$|[\w :<>]{0,80} =>))/,
  down: /^[dD]own$/,
  // `import a.b.C`, `use a::{b, c}`
  free: [/^(?:import (?![(.])|package |use (?!\()).*/s],
  frames: []
};
var DEFINITIONS = {
  endsWithLine: true,
  // `def down`, `def self . down`, and `dir . down` in a `reversible` block
  header: /^(?:(?:\w+ )?defp? (?:self \. )?|\w+ \. (?=down$))(\w+)/,
  down: /^down$/,
  frames: [/^def (?:self \. )?(?:up|change)\b/]
};
var TYPE = String.raw`(?: [\w."|]+| \[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\])+`;
var SIGNATURE_TYPES = new RegExp(String.raw`(?<=[(,*] \w+) :${TYPE}| ->${TYPE}$`, "g");
var spellLists = (text) => text.replace(/%([iw])"(\S*)"/g, (_, kind, body) => {
  const items = body.split(/\\n|\x01/).filter(Boolean);
  return `[ ${items.map((item) => kind === "i" ? `:${item}` : `"${item}"`).join(" , ")} ]`;
});
var SYNTAXES = [
  {
    ...DEFINITIONS,
    language: PYTHON,
    endsWithLine: false,
    lists: /^operations \+?= [[(]$/,
    free: [
      /^(?:import|from) .*|^pass$/s,
      /(?<=^| )f(?="[^ {]*(?: |$))/g,
      // an f-string with nothing to fill in
      /" f?"/g,
      // "a" "b" is "ab".
      (text) => text.replace(/\bset \( \[ ([^[\]]+) \] \)/g, "{ $1 }"),
      // set([a]) is {a}.
      keeping(/^(class \w+) \( object \)/),
      keeping(/^(\w+) :[^=]*(?= =(?: |$))/),
      // the type in `size: int = 1`
      (text) => text.replace(/(?<= )(?:Dict|List|Set|Tuple)(?= \[)/g, (type) => type.toLowerCase()),
      keeping(/(\btzinfo = )(?:\w+ \. )*(?:utc|UTC)\b/g),
      // Django's `utc` is now the standard library's.
      (text) => text.startsWith("def ") ? text.replace(SIGNATURE_TYPES, "") : text
    ],
    frames: [/^with .*autocommit_block \( \)$/]
  },
  {
    ...DEFINITIONS,
    language: RUBY,
    beforeBlock: /^(?:[\w?!]+|\)|->)$/,
    opensWithWord: /^do$/,
    opensAtItsEnd: /^(?:def|class|module|if|unless|case|while|until|for|begin)$/,
    staysAsWritten: (quote, text) => quote === "'" && text.includes("#{"),
    free: [
      /^require(?:_relative)? \(? ?\S+(?: \))?$/,
      /(?<=^class )\w+ (?=< )/,
      /(?<=Migration) \[ 4\.2 \]/,
      // what a bare `ActiveRecord::Migration` meant
      / \( \)/g,
      spellLists
    ]
  },
  {
    ...DEFINITIONS,
    language: ELIXIR,
    opensWithWord: /^(?:do|fn)$/,
    free: [/^(?:import|alias|require|@ (?:moduledoc|doc|impl)) .*/s, /(?<=^defmodule) .*/, / \( \)/g]
  },
  {
    ...BRACES,
    language: TYPESCRIPT,
    lists: / (?:=|default) \{$/,
    staysAsWritten: (quote, text) => quote !== "`" && text.includes("${"),
    free: [
      /^import (?![(.])[^"]*"\S*(?: \))?$/,
      /^(?:const|let|var) [\w$ {},:]+ = require \( \S+ \)(?: \. \w+)?$/,
      /^"\S*$/,
      // 'use strict'
      /^(?:export \{[\w ,]*\}|up|down)$/,
      // what a module exports
      /^public |(?<=\)) : Promise < (?:void|any) >/g,
      keeping(/(?<=^|[{,] )"(\w+)"(?= :)/g)
      // { 'name': 1 } is { name: 1 }.
    ],
    frames: [
      /^(?:module \. exports =|export default)$/,
      /^(?:(?:export|async|function|const|module \.|exports \.) )*up .{0,200}?(?:=>|\)(?: : [\w <>]+)?$)/,
      /^\. then \((?: async)?(?: function)?(?: \( \))?/
    ]
  },
  {
    ...BRACES,
    language: PHP,
    endsWithLine: false,
    beforeBlock: /^(?![\\]$)/,
    staysAsWritten: (quote, text) => quote === "'" && text.includes("$"),
    free: [
      /^< \? php ?/,
      /^(?:use|namespace) .*|^declare \( strict_types = 1 \)$/s,
      /^public |^(?:private|protected) (?=(?:static )?function )|\bstatic (?=function |fn )|(?<=\)) : void$/g,
      (text) => text.replace(/(?<=^| )"\S*/g, (string) => string.replace(/\$\{(\w+)\}/g, "{$$$1}")),
      // "${a}" is "{$a}".
      /(?:\b[A-Z]\w* )?\\ (?=[A-Za-z])/g,
      // \Carbon\Carbon is Carbon, with an import.
      keeping(/(\bnew \w+) \( \)/g),
      /^(?:return new class|(?:final )?class \w+)(?= extends)/
    ]
  },
  {
    ...BRACES,
    language: CSHARP,
    beforeObject: /\bnew\b[\w\s.<>[\],]*$/,
    // new Row { … }
    endsWithLine: false,
    free: [
      /(?<=^| )#(?:nullable|pragma|region|endregion)\S* ?/g,
      /^using (?!var |\().*|^namespace .*/s,
      /(?<=^| )(?:public|internal|sealed|partial) |(?<=\bclass) \w+/g
    ]
  },
  {
    ...BRACES,
    language: GO,
    beforeObject: /(?:[\w\]]|interface\{\})$/,
    // Row{…}
    directives: /^\/\/go:(?:embed|build) .*\S/gm,
    // `downAddUsers`, but not `download`
    down: /^[dD]own(?![a-z])/,
    free: [
      /^(?:import|package) .*/s,
      (text) => text.replace(/\binterface \{ \}/g, "any"),
      keeping(/(\. Add\w*Migration\w* \(.{1,200}) , [dD]own(?![a-z])\w*/)
    ],
    frames: [keeping(/^(func \w+) \(.*/)]
  },
  { ...BRACES, language: JAVA, endsWithLine: false },
  { ...BRACES, language: RUST, endsWithLine: false }
];
var isProgram = (language) => SYNTAXES.some((syntax) => syntax.language === language);
var syntaxOf = (language) => SYNTAXES.find((syntax) => syntax.language === language) ?? { ...BRACES, language };

export {
  keeping,
  rewritten,
  isProgram,
  syntaxOf
};
