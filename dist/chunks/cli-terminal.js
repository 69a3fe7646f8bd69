import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  OVERRIDES,
  coloured,
  unpainted
} from "./policy-overrides.js";
import {
  POLICY_PATH
} from "./policy-schema.js";
import {
  decode
} from "./source-decode.js";
import {
  cleanPath
} from "./glob.js";
import {
  ConfigError,
  Unreadable,
  stackOf
} from "./errors.js";
import {
  nearest,
  quote
} from "./async.js";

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
async function readLocal(path) {
  try {
    return decode(await readFile(path));
  } catch (thrown) {
    if (thrown instanceof Unreadable) throw new ConfigError(`${quote(path)} ${thrown.message}.`, "Save it as UTF-8.");
    throw new ConfigError(`${quote(path)} cannot be opened.`, "Give the path of a file, from the current folder.");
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
var { stdout, stderr, env } = process;
var paint = stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb" ? coloured : unpainted;
var print = (text) => void stdout.write(text);
var debugLog = ({ has }) => (thrown) => {
  if (has("debug")) stderr.write(`${stackOf(thrown)}
`);
};
var extraRows = 0;
function progress(line) {
  if (!stderr.isTTY) return;
  const up = extraRows ? `\x1B[${extraRows}A` : "";
  stderr.write(`${up}\r\x1B[J${line}`);
  extraRows = stderr.columns ? Math.max(0, Math.ceil(line.length / stderr.columns) - 1) : 0;
}
function waitProgress(line) {
  if (stderr.isTTY) progress(line);
  else stderr.write(`${line}
`);
}
function fit(text) {
  const width = Math.min(stdout.isTTY ? stdout.columns : 0, 120);
  if (width < 40) return text;
  const visible = (part) => part.replace(/\x1b\[\d+m/g, "");
  const fold = (line) => {
    if (/^\s*(git |https?:)|\{ version: /.test(visible(line))) return line;
    const indent = " ".repeat(/^.* {2}(?=\S)/.exec(visible(line).slice(0, 32))?.[0].length ?? 0);
    const lines = [""];
    for (const word of line.split(/(?<= )(?=\S)/)) {
      const last = lines.pop() ?? "";
      lines.push(
        ...visible(last + word).trimEnd().length > width && last.trim() ? [last.trimEnd(), indent + word] : [last + word]
      );
    }
    return lines.join("\n");
  };
  return text.split("\n").map(fold).join("\n");
}

export {
  POLICY_FLAGS,
  usageError,
  parseArguments,
  readLocal,
  policyArguments,
  paint,
  print,
  debugLog,
  progress,
  waitProgress,
  fit
};
