// Scripting and functional languages.
import {
  CHARACTER,
  code,
  comment,
  delimited,
  DOUBLE,
  EITHER_QUOTE,
  HASH,
  heredoc,
  longBracket,
  nestingComment,
  quoted,
  raw,
  REGEX,
  SPACED_HASH,
  string,
  type Language,
} from './forms.js'

const HASH_BRACE = /#\{/
/** The characters `?#` and `?"`, but not the end of `empty?`. */
const QUESTION_CHARACTER = code(/(?<![\w)\]])\?\\?[#"'`]/)
/** `valid?` and `save!`, but not `a!=b`. */
const NAME_WITH_SIGN = /\w+[?!](?!=)/
/** What follows `__END__` is data. */
const DATA_SECTION = string(/^__(?:END|DATA)__$[^]*/)

export const PYTHON: Language = {
  names: /\.(py[iwx]?|pxd|bzl|bazel|star)$|^(sconstruct|sconscript|tiltfile)$/,
  forms: [
    comment(/^# \/\/\/ script$/, /^# \/\/\/$|$(?!\n#)/), // a script's dependencies
    HASH,
    quoted(/"""|'''/),
    EITHER_QUOTE,
  ],
  stringPrefix: /[rR][bBfF]?|[bBfF][rR]?|[uU]/,
  indentedBlocks: true,
  tuples: true,
  // `# -*- coding: latin-1 -*-`, `# cython: boundscheck=False`
  toolComment: /^#.*coding[:=] ?[\w.-]+(?: ?[-:;]|$)|^#\s*(?:cython:|distutils:|\/\/\/ )/,
}

export const RUBY: Language = {
  names: /\.(rb|rake|gemspec|ru|podspec)$|^(gem|rake|vagrant|pod)file$/,
  forms: [
    HASH,
    comment(/^=begin\b/, /^=end\b.*/),
    DATA_SECTION,
    QUESTION_CHARACTER,
    code(/\$["'`/]/), // the globals $' and $"
    heredoc(/<<(?:[-~]["'`]\w[^"'`\n]{0,80}|[-~]\w+|["'`]\w+|[A-Z_]\w*)["'`]?/), // <<~SQL, but not `a <<b`
    delimited(/(?<![\w)\]}])%(?:[qQwWiIrsx][^\w\s]|[([{<|!/])/), // %w[a b], %(a)
    quoted(/["`]/, HASH_BRACE),
    quoted(/'/),
    quoted(/\/(?<=[=(,~]\s{0,80}\/)/, HASH_BRACE), // where it cannot divide, a regex may span lines
    REGEX,
  ],
  word: NAME_WITH_SIGN,
  // `# frozen_string_literal: true`
  toolComment: /^#.*\b(?:frozen[-_]string[-_]literal|(?:en)?coding|shareable_constant_value)\s*[:=]/,
}

export const ELIXIR: Language = {
  names: /\.exs?$/,
  forms: [
    HASH,
    { ...quoted(/@(?:module|type)?doc (?:~[sS])?"""/), kind: 'comment', close: () => '"""' },
    QUESTION_CHARACTER,
    quoted(/"""|'''/),
    { ...delimited(/~[a-zA-Z]+(?!"""|''')[/|"'([{<]/), nests: undefined }, // ~r/a/
    quoted(/["']/, HASH_BRACE),
  ],
  word: NAME_WITH_SIGN,
}

const LUA: Language = {
  names: /\.(luau?|rockspec)$/,
  forms: [longBracket('comment', /--\[={0,99}\[/), comment(/--.*/), longBracket('string', /\[={0,99}\[/), EITHER_QUOTE],
}

/** `<<EOF` and `<<-'EOF'`, but not `<<<word` or `$((1 << n))`. */
export const SHELL_HEREDOC = heredoc(/(?<!<)<<-?[ \t]*["'\\]?[A-Za-z_][\w-]*(?![\w-]|[ \t]*\)\))["']?/)

const SHELL: Language = {
  names: /\.((ba|z|k)?sh|bats)$/,
  forms: [code(/\\[^]#?/), SPACED_HASH, SHELL_HEREDOC, quoted(/(?<=\$)'/), raw(/'/), quoted(/"/, /\$\(/)],
  oneLineValues: true,
  // A batch queue's `#SBATCH --mem=4G`
  toolComment: /^#(?:SBATCH|PBS|BSUB|\$ )/,
}

const PERL: Language = {
  names: /\.p[lm]$/,
  forms: [
    SPACED_HASH,
    comment(/^=[a-z]/, /^=cut\b.*/),
    DATA_SECTION,
    code(/\$["'`]/),
    heredoc(/<<~?(?:["']\w+["']|[A-Z_]\w*)/),
    delimited(/(?<![\w$@%&>{-])(?:q[qwrx]?|m) ?[([{</|!]/), // qw(a b)
    quoted(/["'`]/),
    REGEX,
  ],
}

export const SCRIPTS: Language[] = [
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
      CHARACTER,
    ],
  },
  { names: /\.(clj[cs]?|edn)$/, forms: [code(/\\./), comment(/;.*/), quoted(/"/)] },
]
