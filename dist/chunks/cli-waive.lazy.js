import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  import_yaml,
  parsePolicy
} from "./policy-parse.js";
import "./yaml-dist-index.js";
import {
  ask,
  grammar,
  questionOf,
  show
} from "./cli-check.js";
import "./repository-default-branch.js";
import "./repository-git.js";
import "./gate.js";
import "./first-requests.js";
import {
  readBytes,
  usageError
} from "./cli-terminal.js";
import "./checks-unjudged.js";
import "./release-baselines.js";
import "./policy-schema.js";
import "./repository-git-process.js";
import "./home.js";
import "./repository-blob-cache.js";
import "./request.js";
import "./checks-index.js";
import {
  parseAnyTag
} from "./checks-migrations-rules-squash.js";
import "./test-output-runners-node-test.js";
import "./checks-upgrade-codes.js";
import "./checks-migrations-folders-match.js";
import "./source-template.js";
import {
  Snapshot,
  decode
} from "./repository-snapshot.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import "./report-terminal.js";
import {
  REASON_TO_FILL_IN,
  inBlockStyle,
  inFlowStyle,
  inJson,
  isBlock,
  subjectsOf
} from "./repository-repository.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import "./glob.js";
import "./checks-protos-reader-model.js";
import "./source-structured.js";
import "./checks-migrations-edits-text.js";
import "./source-structured-parsers.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import {
  groupBy
} from "./collections.js";
import {
  ConfigError,
  messageOf
} from "./errors.js";
import {
  count,
  quote,
  quoteAll
} from "./text.js";
import "./runtime.js";

// src/cli/waive.ts
import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

// src/policy/add-waivers.ts
import { isDeepStrictEqual } from "node:util";
var startOf = (node) => (0, import_yaml.isNode)(node) && node.range?.[0] || 0;
var endOf = (node) => (0, import_yaml.isNode)(node) && node.range?.[1] || 0;
var lineBefore = (source, offset) => source.slice(source.lastIndexOf("\n", offset - 1) + 1, offset).replace("\uFEFF", "");
var indentAt = (source, offset) => /^[ \t]*/.exec(lineBefore(source, offset))?.[0] ?? "";
function linesAfter(source, end, indent, lines) {
  const text = lines.map((line) => `${indent}${line}
`).join("");
  const lineEnd = source.indexOf("\n", end - 1);
  if (lineEnd !== -1) return { from: lineEnd + 1, text };
  return { from: source.length, text: source.trim() ? `
${text}` : text };
}
function itemsAfter(source, { items, range }, last, added) {
  const [start = 0, end = 0] = range ?? [];
  if (!items.length) return { from: start + 1, text: added.join(", ") };
  const gap = source.slice(start, end).includes("\n") ? `
${indentAt(source, last[0]) || " "}` : " ";
  return { from: last[1], text: added.map((item) => `,${gap}${item}`).join("") };
}
function editFor(source, waivers) {
  const document = (0, import_yaml.parseDocument)(source);
  const root = (0, import_yaml.isMap)(document.contents) ? document.contents : void 0;
  const { key, value: list } = root?.items.find((pair) => (0, import_yaml.isScalar)(pair.key) && pair.key.value === "waivers") ?? {};
  const inFlow = waivers.map(root?.flow ? inJson : inFlowStyle);
  const inBlock = waivers.flatMap(inBlockStyle);
  if ((0, import_yaml.isSeq)(list)) {
    const last = list.items.at(-1);
    if (list.flow) return itemsAfter(source, list, [startOf(last), endOf(last)], inFlow);
    return linesAfter(source, endOf(last), indentAt(source, startOf(list)), inBlock);
  }
  if (key && endOf(list) > startOf(list))
    return { from: startOf(list), to: endOf(list), text: `[${inFlow.join(", ")}]` };
  if (key) return linesAfter(source, endOf(key), `${indentAt(source, startOf(key))}  `, inBlock);
  if (root?.flow) {
    const last = root.items.at(-1);
    return itemsAfter(source, root, [startOf(last?.key), endOf(last?.value)], [`"waivers": [${inFlow.join(", ")}]`]);
  }
  const end = document.directives.docEnd ? endOf(root) : source.length;
  const lines = ["waivers:", ...inBlock.map((line) => `  ${line}`)];
  return linesAfter(source, end, indentAt(source, startOf(root)), lines);
}
var policyIn = (path, source) => parsePolicy(path, decode(Buffer.from(source))).policy;
function onlyAdds(path, before, after, waivers) {
  const was = policyIn(path, before);
  try {
    return isDeepStrictEqual(policyIn(path, after), { ...was, waivers: [...was.waivers, ...waivers] });
  } catch (thrown) {
    if (thrown instanceof ConfigError) return false;
    throw thrown;
  }
}
function addWaivers(path, source, waivers) {
  const { from, to = from, text } = editFor(source.replace(/\r(?!\n)/g, "\n"), waivers);
  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const edited = source.slice(0, from) + text.replaceAll("\n", lineEnd) + source.slice(to);
  if (onlyAdds(path, source, edited, waivers)) return edited;
  throw new ConfigError(
    `Waivers cannot be added to ${quote(path)} without changing what else it says, so it was left as it is.`,
    "Give it `waivers: []` on a line of its own, or add the waivers that `release-gate check` prints."
  );
}

// src/cli/waive.ts
var grammar2 = { ...grammar, values: [...grammar.values, "reason"] };
function reasonIn(args) {
  const reason = args.value("reason")?.trim();
  if (reason && reason !== REASON_TO_FILL_IN) return reason;
  throw usageError("`waive` needs a `--reason` that says why this is safe.", "For example: `--reason 'It never ran'`.");
}
async function readSource(file, { request, sources }) {
  const { path } = request.config;
  if (existsSync(file)) {
    const bytes = await readBytes(file);
    if (isUtf8(bytes)) return bytes.toString();
    throw new ConfigError(`${quote(path)} is not UTF-8 text.`, "Save it as UTF-8.");
  }
  if (!await new Snapshot(sources.repository, request.commit).file(path)) return void 0;
  throw new ConfigError(`${quote(path)} is not in the work tree.`, "Check it out, and run `waive` again.");
}
async function writeSource(file, source) {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, source);
  } catch (thrown) {
    throw new ConfigError(`The policy cannot be written: ${quote(messageOf(thrown))}.`, "Make it writable.");
  }
}
var waivableIn = ({ findings }) => findings.filter((found) => isBlock(found) && found.waivable);
function waiversFor(findings, rest) {
  return [...groupBy(findings, ({ code }) => code)].map(([code, alike]) => ({
    code,
    subject: subjectsOf(alike),
    ...rest
  }));
}
function describe(path, waived, { mode, tag = "", emergency, verdict }) {
  const codes = quoteAll(waived.map(({ code }) => code));
  return [
    `Waived ${count(waived.length, "finding")} (${codes}) in ${quote(path)}. Review the change, and commit it.`,
    mode === "release" && `Then delete ${quote(tag)} and tag that commit, or release it as the next version.`,
    emergency && "The release now has no proof. To waive all but the nightly, undo this and pass `--offline`.",
    verdict === "block" && "What still blocks cannot be waived."
  ].filter(Boolean).join(" ");
}
async function run(args) {
  const reason = reasonIn(args);
  const question = await questionOf(args);
  const { request, sources } = question;
  const { path } = request.config;
  const file = args.value("config") ?? join(sources.repository.top, path);
  const source = await readSource(file, question);
  const judgeWith = (text) => {
    const config = { path, text: text === void 0 ? void 0 : decode(Buffer.from(text)) };
    return ask({ sources, request: { ...request, config } }, args);
  };
  const finish = (report, text) => show({ ...report, notices: [...report.notices, { text }] }, args);
  const before = await judgeWith(source);
  const waivable = waivableIn(before);
  const nothing = before.verdict === "block" ? "Nothing that blocks can be waived." : "Nothing was waived.";
  if (!waivable.length) return finish(before, nothing);
  let edited = addWaivers(path, source ?? "", waiversFor(waivable, { reason }));
  let after = await judgeWith(edited);
  const version = after.version ?? parseAnyTag(after.leastTag ?? "")?.text;
  if (waivableIn(after).length && version) {
    edited = addWaivers(path, source ?? "", waiversFor(waivable, { reason, version }));
    after = await judgeWith(edited);
  }
  if (after.verdict === "error") return finish(after, "Nothing was waived.");
  await writeSource(file, edited);
  return finish(after, describe(path, waivable, after));
}
export {
  grammar2 as grammar,
  run
};
