import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  REASON_TO_FILL_IN,
  inFlowStyle,
  isBlock,
  subjectsOf
} from "./repository-repository.js";
import {
  groupBy
} from "./collections.js";
import {
  count,
  oneLine,
  quote,
  short
} from "./text.js";

// src/report/shorten.ts
var MANY = 5;
var ROOM = { inMessage: 400, inRow: 160 };
function asOne(alike) {
  const [first] = alike;
  const { code, severity, waivable, waived, url } = first;
  const fix = alike.every((found) => found.fix === first.fix) ? first.fix : `For the first: ${first.fix}`;
  const message = `${alike.length} findings of this kind.`;
  return { code, severity, waivable, waived, url, message, fix, alike };
}
function groupFindings(findings) {
  const kinds = groupBy(
    findings,
    ({ code, severity, waivable, waived }) => JSON.stringify([code, severity, waivable, waived])
  );
  return [...kinds.values()].flatMap((alike) => alike.length < MANY ? alike : [asOne(alike)]);
}
var CLAUSE = /(?:`[^`]*`|[^])+?(?:, |\. |$)/g;
function shortenList(items, room) {
  let taken = 0;
  const kept = items.filter((item, at) => (taken += item.length) <= room || at < 2);
  const left = items.length - kept.length;
  return left > 2 ? `${kept.join("")}${left} more, ` : items.join("");
}
function shortenLists(text, room = ROOM.inMessage) {
  let shortened2 = "";
  let items = [];
  for (const [clause] of text.matchAll(CLAUSE)) {
    if (clause.endsWith(", ")) items.push(clause);
    else [shortened2, items] = [shortened2 + shortenList(items, room) + clause, []];
  }
  return shortened2 + shortenList(items, room);
}
var shortened = (found) => ({ ...found, message: shortenLists(found.message), fix: shortenLists(found.fix) });
var shortenReport = (report) => ({
  ...report,
  checks: report.checks.map((row) => ({ ...row, detail: shortenLists(row.detail, ROOM.inRow) })),
  findings: groupFindings(report.findings.map(shortened)),
  notices: report.notices.map((notice) => ({ ...notice, text: shortenLists(notice.text) }))
});

// src/report/wording.ts
function headline({ verdict, mode, tag, findings, emergency }) {
  const what = mode === "preview" || !tag ? "this change" : quote(tag);
  const faults = count(findings.filter(isBlock).length, "fault");
  if (verdict === "error") return `Error: ${what} could not be checked`;
  if (verdict === "block") return `Blocked: ${what} has ${faults}`;
  const may = { release: "may be released", candidate: "may be tagged", preview: "breaks no rule" }[mode ?? "preview"];
  return `Passed: ${what} ${may}${emergency ? ", with no proof: the nightly was waived" : ""}`;
}
function context({ mode, commit, previousTag, requiredBump, leastTag, verdict }) {
  const kind = { release: "Release", candidate: "Candidate", preview: "Preview" }[mode ?? "release"];
  if (!commit || !mode) return "";
  const against = previousTag ? `, compared with ${quote(previousTag)}` : requiredBump ? ", with no earlier release" : "";
  const needs = mode === "preview" && verdict !== "error" && leastTag && requiredBump !== "patch";
  const next = needs ? ` The next release needs a ${requiredBump ?? ""} bump: ${quote(leastTag)} or later.` : "";
  return `${kind} at ${quote(short(commit))}${against}.${next}`;
}
var placeOf = ({ file, line }) => file ? oneLine(file) + (line ? `:${line}` : "") : "";
function examplesOf({ alike = [] }) {
  const lines = alike.slice(0, MANY).map((one) => one.file ? `${quote(placeOf(one))}: ${one.message}` : one.message);
  return alike.length > MANY ? [...lines, `And ${alike.length - MANY} more, which the JSON report lists.`] : lines;
}
function waysToWaive(shown, { waive }) {
  const { code, alike, waivable } = shown;
  if (!waivable || !isBlock(shown)) return {};
  if (alike && waive) return { command: waive };
  return {
    command: waive,
    line: `- ${inFlowStyle({ code, subject: subjectsOf(alike ?? [shown]), reason: REASON_TO_FILL_IN })}`
  };
}

// src/report/terminal.ts
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var coloured = (style, text) => `\x1B[${STYLES[style]}m${text}\x1B[0m`;
var unpainted = (_, text) => text;
var RESULT_STYLES = {
  passed: "green",
  blocked: "red",
  "not checked": "dim"
};
function renderCause(found, paint) {
  const { code, message, evidence = [] } = found;
  const title = isBlock(found) ? paint("red", `x ${code}`) : paint("yellow", `! ${code}`);
  return [
    `${title}  ${placeOf(found)}`.trimEnd(),
    `  ${message}`,
    ...examplesOf(found).map((example) => `    ${example}`),
    ...evidence.map((quoted) => paint("dim", `    | ${quoted}`))
  ];
}
var renderNext = ({ fix }, paint) => `  ${paint("bold", "Next:")} ${fix}`;
function renderFinding(found, report, paint) {
  const { command, line } = waysToWaive(found, report);
  return [
    ...renderCause(found, paint),
    renderNext(found, paint),
    ...command ? ["  If it is safe, waive it:", `    ${command}`] : [],
    ...line ? [`  ${command ? "Or" : "If it is safe,"} add to \`waivers\`:`, `    ${line}`] : [],
    ...found.url ? [paint("dim", `  ${found.url}`)] : []
  ];
}
function renderText(whole, paint) {
  const report = shortenReport(whole);
  const style = report.verdict === "pass" ? "green" : "red";
  const width = Math.max(...report.checks.map(({ name }) => name.length)) + 1;
  const rows = report.checks.map(
    ({ name, result, detail }) => `  ${name.padEnd(width)}${paint(RESULT_STYLES[result], result.padEnd(13))}${detail}`
  );
  const paragraphs = [
    [paint("bold", paint(style, headline(whole))), context(report)],
    report.verdict === "error" ? [] : rows,
    ...report.findings.map((found) => renderFinding(found, report, paint)),
    ...report.notices.map(({ text, command }) => [
      text,
      command ? `  ${command.replace(/[\0-\x08\x0b-\x1f\x7f]/g, " ")}` : ""
    ])
  ];
  return `${paragraphs.map((lines) => lines.filter(Boolean).join("\n")).filter(Boolean).join("\n\n")}
`;
}

export {
  MANY,
  shortenLists,
  shortenReport,
  headline,
  context,
  placeOf,
  examplesOf,
  waysToWaive,
  coloured,
  unpainted,
  renderCause,
  renderNext,
  renderFinding,
  renderText
};
