import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  ConfigError,
  LIMITS,
  isRecord,
  lineFinder,
  memo,
  once,
  quote
} from "./limits.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./runtime.js";

// builtin:vm
var require_vm = __commonJS({
  "builtin:vm"(exports, module) {
    module.exports = __require("node:vm");
  }
});

// src/readers/pattern.ts
var import_node_vm = __toESM(require_vm(), 1);

// src/readers/source.ts
var quoted = (mark, stop = "\\n") => `${mark}[^${mark}\\\\${stop}]*(?:\\\\[^][^${mark}\\\\${stop}]*)*${mark}?`;
var between = (open, close) => `${open}[^]*?(?:${close}|$(?![^]))`;
var triple = (mark) => between(mark.repeat(3), `(?<!(?<!\\\\)\\\\)${mark.repeat(3)}`);
var [DOUBLE, SINGLE] = [quoted('"'), quoted("'")];
var CHARACTER = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`;
var AT_WORD_START = String.raw`(?<!\w)(?:${DOUBLE}|${SINGLE})`;
var REGEX_LITERAL = String.raw`\/(?<=[=(,:] ?\/)(?:[^/\\\n[]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,400}\/`;
var [SLASHES, BLOCK, HASH] = [String.raw`\/\/.*`, between(String.raw`\/\*`, String.raw`\*\/`), "#.*"];
var NESTING_BLOCK = String.raw`\/\*`;
var PYTHON = {
  names: /\.(py[iwx]?|bzl)$/,
  comments: [HASH],
  strings: [triple('"'), triple("'"), DOUBLE, SINGLE]
};
var LANGUAGES = [
  PYTHON,
  { names: /\.go$/, comments: [SLASHES, BLOCK], strings: [DOUBLE, CHARACTER, between("`", "`")] },
  {
    names: /\.rs$/,
    comments: [SLASHES, NESTING_BLOCK],
    strings: [between(String.raw`\bb?r(?<fence>#*)"`, String.raw`"\k<fence>`), quoted('"', ""), CHARACTER]
  },
  { names: /\.(kts?|scala|swift)$/, comments: [SLASHES, NESTING_BLOCK], strings: [triple('"'), DOUBLE, CHARACTER] },
  { names: /\.(java|cs|zig)$/, comments: [SLASHES, BLOCK], strings: [triple('"'), DOUBLE, CHARACTER] },
  {
    names: /\.([ch](pp|xx|\+\+)?|cc|hh|inc|mm?)(\.in)?$/,
    comments: [SLASHES, BLOCK, between(String.raw`^#\s?if 0\b`, String.raw`^#\s?(?:else|elif|endif)\b`)],
    strings: [between(String.raw`\bR"(?<fence>\w*)\(`, String.raw`\)\k<fence>"`), DOUBLE, CHARACTER]
  },
  { names: /\.[cm]?[jt]sx?$/, comments: [SLASHES, BLOCK], strings: [DOUBLE, SINGLE, quoted("`", ""), REGEX_LITERAL] },
  {
    names: /\.(proto|json[c5]?|avsc|dart|php|groovy|gradle|fbs|thrift)$/,
    comments: [SLASHES, BLOCK],
    strings: [DOUBLE, SINGLE]
  },
  { names: /\.(sql|lua|hs)$/, comments: ["--.*", BLOCK], strings: [DOUBLE, SINGLE] },
  { names: /\.(erl|hrl)$/, comments: ["%.*"], strings: [DOUBLE] },
  { names: /\.(xml|html?|md|csproj|props)$/, comments: [between("<!--", "-->")], strings: [] },
  { names: /\.(toml|exs?)$/, comments: [HASH], strings: [triple('"'), triple("'"), DOUBLE, SINGLE] },
  { names: /\.(ini|cfg)$/, comments: ["^[ \\t]*[;#].*"], strings: [] },
  {
    names: /\.(ya?ml|rb|sh|bash|pl|r|cmake|mk|properties|env)$/,
    comments: [String.raw`(?<!\S)#.*`],
    strings: [AT_WORD_START]
  }
];
var UNKNOWN = {
  names: /^/,
  comments: [String.raw`(?<!\S)(?:#(?!define\b)|\/\/).*`],
  strings: [AT_WORD_START]
};
var languageOf = (path) => LANGUAGES.find(({ names }) => names.test(path.toLowerCase())) ?? UNKNOWN;
var lexerOf = memo(
  ({ comments, strings }) => new RegExp([`(${comments.join("|")})`, ...strings].join("|"), "gm")
);
var isPython = (path) => languageOf(path) === PYTHON;
function endOfNestedComment(text, from) {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = from;
  for (let depth = 1, mark; mark = marks.exec(text); ) {
    if ((depth += mark[0] === "/*" ? 1 : -1) === 0) return marks.lastIndex;
  }
  return text.length;
}
function readSource(path, text) {
  const language = languageOf(path);
  const lexer = lexerOf(language);
  const [code, masked] = [[], []];
  let [at, depth] = [0, 0];
  lexer.lastIndex = 0;
  for (let token; token = lexer.exec(text); at = lexer.lastIndex) {
    let gap = text.slice(at, token.index);
    if (token[0] === "/*") lexer.lastIndex = endOfNestedComment(text, lexer.lastIndex);
    let dropped = token[1] !== void 0;
    if (language === PYTHON) {
      for (const bracket of gap.match(/[()[\]{}]/g) ?? []) depth += "([{".includes(bracket) ? 1 : -1;
      const lead = gap.slice(gap.lastIndexOf("\n") + 1);
      const startsStatement = depth <= 0 && (at === 0 || /(?<!\\)\n.*$/.test(gap.slice(-lead.length - 2)));
      if (startsStatement && /^[ \t]*[rRuU]?$/.test(lead) && /^("""|''')/.test(token[0])) {
        gap = gap.slice(0, gap.length - lead.length);
        dropped = true;
      }
    }
    if (dropped) {
      const newlines = text.slice(token.index, lexer.lastIndex).replace(/[^\n]+/g, "");
      const endsLine = (text[lexer.lastIndex] ?? "\n") === "\n";
      const kept = endsLine ? gap.replace(/(?<![ \t])[ \t]+$/, "") + newlines : gap + (newlines || " ");
      code.push(kept);
      masked.push(kept);
    } else {
      code.push(gap, token[0]);
      masked.push(gap, '"'.repeat(token[0].length));
    }
  }
  return { code: code.join("") + text.slice(at), masked: masked.join("") + text.slice(at) };
}

// src/readers/pattern.ts
var compilePattern = (source, flags = "") => new RegExp(source.replaceAll("(?P<", "(?<"), flags);
var stopwatch = once(() => ({ context: (0, import_node_vm.createContext)(), script: new import_node_vm.Script("work()") }));
var tooSlow = /* @__PURE__ */ new Set();
function withinLimit(pattern, work) {
  const { context, script } = stopwatch();
  try {
    context.work = work;
    if (!tooSlow.has(pattern)) return script.runInContext(context, { timeout: LIMITS.patternMs });
  } catch (thrown) {
    if (!isRecord(thrown) || thrown.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw thrown;
    tooSlow.add(pattern);
  }
  throw new ConfigError(
    `The pattern ${quote(pattern)} ran past the time limit of ${LIMITS.patternMs / 1e3} s.`,
    "Rewrite it without nested repeats such as `(a+)+`, or start it with fixed text."
  );
}
function matchSource(path, text, pattern, shown = pattern) {
  const { code } = readSource(path, text);
  const lineAt = lineFinder(code);
  return withinLimit(shown, () => [...code.matchAll(compilePattern(pattern, "gm"))]).map((match) => ({
    first: match[1],
    groups: match.groups ?? {},
    line: lineAt(match.index + Math.max(0, match[0].search(/\S/)))
  }));
}
function matchingNames(pattern, names) {
  const regex = compilePattern(pattern);
  return withinLimit(pattern, () => names.filter((name) => regex.test(name)));
}

export {
  isPython,
  readSource,
  compilePattern,
  matchSource,
  matchingNames
};
