import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  decode
} from "./repository-snapshot.js";
import {
  coloured,
  shortenLists,
  unpainted
} from "./report-terminal.js";
import {
  OVERRIDES,
  POLICY_PATH
} from "./repository-repository.js";
import {
  cleanPath
} from "./glob.js";
import {
  ConfigError,
  messageOf,
  stackOf,
  unreadableFile
} from "./errors.js";
import {
  nearest,
  quote
} from "./text.js";

// src/cli/arguments.ts
import { readFile } from "node:fs/promises";
import { isAbsolute, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
var POLICY_FLAGS = ["config", ...OVERRIDES];
var usageError = (message, fix = "See `release-gate --help`.") => new ConfigError(message, fix);
function parseArguments(args, { values, switches, positionals: most }) {
  const options = Object.fromEntries(values.map((name) => [name, { type: "string" }]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true });
  const given = /* @__PURE__ */ new Map();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (values.includes(name)) {
      if (!value || value.startsWith("--") && !token.inlineValue) throw usageError(`${quote(rawName)} needs a value.`);
    } else if (!switches.includes(name)) {
      throw usageError(
        `There is no flag ${quote(rawName)}.`,
        `Did you mean ${quote(`--${nearest(name, [...values, ...switches])}`)}?`
      );
    } else if (value !== void 0) throw usageError(`${quote(rawName)} takes no value.`);
    given.set(name, [...given.get(name) ?? [], value ?? ""]);
  }
  const extra = positionals[most];
  if (extra !== void 0) throw usageError(`${quote(extra)} is one argument too many.`);
  return {
    positionals,
    has: (flag) => given.has(flag),
    value: (flag) => flag === "schema-file" ? given.get(flag)?.join("\n") : given.get(flag)?.at(-1)
  };
}
var readBytes = (path) => readFile(path).catch(() => {
  throw new ConfigError(`${quote(path)} cannot be opened.`, "Give the path of a file, from the current folder.");
});
async function readLocal(path) {
  const bytes = await readBytes(path);
  try {
    return decode(bytes);
  } catch (thrown) {
    throw unreadableFile({ file: path, reason: messageOf(thrown) });
  }
}
async function policyArguments({ value }, top) {
  const overrides = Object.fromEntries(OVERRIDES.map((name) => [name, value(name)]));
  const local = value("config");
  if (!local) return { config: { path: POLICY_PATH }, overrides };
  const inside = relative(top, resolve(local));
  return {
    config: {
      path: inside.startsWith("..") || isAbsolute(inside) ? local : cleanPath(inside),
      text: await readLocal(local)
    },
    overrides
  };
}

// src/cli/terminal.ts
var streams = { out: process.stdout, error: process.stderr };
var wantsColour = () => streams.out.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
var paint = (style, text) => (wantsColour() ? coloured : unpainted)(style, text);
var print = (text) => void streams.out.write(text);
var printError = (line) => void streams.error.write(`release-gate: ${shortenLists(line)}
`);
var debugLog = ({ has }) => (thrown) => {
  if (has("debug")) streams.error.write(`${stackOf(thrown)}
`);
};
var extraRows = 0;
function progress(line) {
  const { isTTY, columns } = streams.error;
  if (!isTTY) return;
  const up = extraRows ? `\x1B[${extraRows}A` : "";
  streams.error.write(`${up}\r\x1B[J${line}`);
  extraRows = columns ? Math.max(0, Math.ceil(line.length / columns) - 1) : 0;
}
function waitProgress(line) {
  if (streams.error.isTTY) progress(line);
  else streams.error.write(`${line}
`);
}
var withoutColour = (text) => text.replace(/\x1b\[\d+m/g, "");
var TO_BE_COPIED = /^ *(?:git |release-gate |https?:|- \{ )/;
var COLUMNS = /^.{0,29} {2}(?=\S)/;
function wrap(line, width) {
  if (TO_BE_COPIED.test(withoutColour(line))) return line;
  const indent = " ".repeat(COLUMNS.exec(withoutColour(line))?.[0].length ?? 0);
  const full = [];
  let last = "";
  for (const word of line.split(/(?<= )(?=\S)/)) {
    if (withoutColour(last + word).trimEnd().length > width && last.trim()) {
      full.push(last.trimEnd());
      last = indent;
    }
    last += word;
  }
  return [...full, last].join("\n");
}
function fit(text) {
  const { isTTY, columns = 0 } = streams.out;
  if (!isTTY || columns < 40) return text;
  return text.replace(/.+/g, (line) => wrap(line, Math.min(columns, 120)));
}

export {
  POLICY_FLAGS,
  usageError,
  parseArguments,
  readBytes,
  readLocal,
  policyArguments,
  streams,
  paint,
  print,
  printError,
  debugLog,
  progress,
  waitProgress,
  fit
};
