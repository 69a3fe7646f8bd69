import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  HOME
} from "./home.js";
import {
  context,
  examplesOf,
  headline,
  placeOf,
  renderText,
  shortenReport,
  unpainted,
  waysToWaive
} from "./report-terminal.js";
import {
  codesOf,
  toJson
} from "./repository-repository.js";
import {
  groupBy,
  unique
} from "./collections.js";
import {
  count
} from "./text.js";

// src/action/publish.ts
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/report/summary.ts
var BUDGET_BYTES = 9e5;
var VERDICT_ICONS = { pass: "\u2705", block: "\u26D4", error: "\u2757" };
var RESULTS = {
  passed: "\u2705 passed",
  blocked: "\u26D4 **blocked**",
  "not checked": "\u2796 not checked"
};
function inline(text) {
  const parts = text.replaceAll("\n", " ").split("`");
  return parts.map((part, at) => at % 2 ? `\`${part}\`` : part.replace(/[\\<>&[\]*_~#@$]/g, "\\$&")).join("");
}
var cell = (text) => inline(text).replaceAll("\\|", "\\ |").replaceAll("|", "\\|");
function block(language, text) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}
${text}
${fence}`;
}
var link = (label, url) => `[${label}](${url.replace(/[\s()<>|\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`)})`;
function section(found, report, links) {
  const { code, severity, message, fix, evidence, url, file, line } = found;
  const place = placeOf(found) && `\`${placeOf(found).replaceAll("`", "'")}\``;
  const path = file?.split("/").map(encodeURIComponent).join("/");
  const source = path && links.repository && report.commit && `${links.repository}/blob/${report.commit}/${path}${line ? `#L${line}` : ""}`;
  const references = [
    source ? link(place, source) : place,
    url && link("Open the nightly", url),
    links.docs && link("About this finding", `${links.docs}#${code.replace(".", "")}`)
  ];
  const waive = waysToWaive(found, report);
  return [
    `### ${severity === "block" ? VERDICT_ICONS[report.verdict] : "\u26A0\uFE0F"} \`${code}\``,
    inline(message),
    examplesOf(found).map((example) => `- ${inline(example)}`).join("\n"),
    evidence?.length && block("text", evidence.join("\n")),
    `**Next:** ${inline(fix)}`,
    waive.command && `If it is safe, waive it:

${block("sh", waive.command)}`,
    waive.line && `${waive.command ? "Or" : "If it is safe,"} add this to the policy's \`waivers\`:

${block("yaml", waive.line)}`,
    references.filter(Boolean).join(" \xB7 ")
  ].filter(Boolean).join("\n\n");
}
var notice = ({ text, command }) => inline(text) + (command ? `

${block("sh", command)}` : "");
function renderSummary(whole, links = {}) {
  const report = shortenReport(whole);
  const rows = report.checks.map(({ name, result, detail, url }) => {
    const label = url ? link(cell(name), url) : cell(name);
    return `| ${label} | ${RESULTS[result]} | ${cell(detail)} |`;
  });
  const head = [
    `## ${VERDICT_ICONS[report.verdict]} ${inline(whole.headline ?? headline(whole))}`,
    inline(context(report))
  ];
  const table = ["| Check | Result | Detail |", "| --- | --- | --- |", ...rows].join("\n");
  const tail = report.notices.length ? ["### Notices", ...report.notices.map(notice)] : [];
  const sections = [];
  let bytes = Buffer.byteLength([...head, table, ...tail].join("\n\n"));
  for (const found of report.findings) {
    const text = section(found, report, links);
    if ((bytes += Buffer.byteLength(text) + 2) > BUDGET_BYTES) break;
    sections.push(text);
  }
  const left = report.findings.length - sections.length;
  if (left) sections.push(`${count(left, "more finding")} did not fit here. The \`report\` file has them all.`);
  const body = report.verdict === "error" ? [...sections, table] : [table, ...sections];
  return `${[...head, ...body, ...tail].filter(Boolean).join("\n\n")}
`;
}

// src/action/publish.ts
var ANNOTATIONS = 10;
var NOTES_CHARACTERS = 4e5;
var inert = (text) => text.replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
var log = (runner, text) => runner.log(inert(text));
function outputsOf(report, reportPath) {
  const notes = report.releaseNotes ?? "";
  return {
    verdict: report.verdict,
    reasons: codesOf(report, "block").join(","),
    warnings: codesOf(report, "warning").join(","),
    mode: report.mode,
    version: report.version,
    "previous-tag": report.previousTag,
    "required-bump": report.requiredBump,
    "migration-release": report.migrationRelease,
    evidence: report.evidence,
    "run-url": report.runUrl,
    "release-notes": notes.length > NOTES_CHARACTERS ? `${notes.slice(0, NOTES_CHARACTERS)}

(Cut here. The report file has the rest.)` : notes,
    report: reportPath
  };
}
function annotationOf(found, report) {
  const { command } = waysToWaive(found, report);
  const next = `Next: ${found.fix}${command ? ` If it is safe, waive it: ${command}` : ""}`;
  return [`${found.message} ${next}`, ...examplesOf(found)].join("\n");
}
function annotate(runner, report) {
  const { findings } = shortenReport(report);
  for (const [severity, level] of [
    ["block", "error"],
    ["warning", "warning"]
  ]) {
    const all = findings.filter((found) => found.severity === severity);
    const firsts = [...groupBy(all, ({ code }) => code).values()].map(([first]) => first);
    for (const found of unique([...firsts, ...all]).slice(0, ANNOTATIONS)) {
      const { code, file, line } = found.alike?.[0] ?? found;
      runner.annotate(level, inert(annotationOf(found, report)), {
        title: code,
        file: file && inert(file),
        startLine: line
      });
    }
  }
}
async function publish(runner, report, links) {
  annotate(runner, report);
  log(runner, renderText(report, unpainted));
  const reportPath = join(await mkdtemp(join(runner.env.RUNNER_TEMP ?? tmpdir(), "release-gate-")), "report.json");
  await writeFile(reportPath, toJson(report));
  for (const [name, value] of Object.entries(outputsOf(report, reportPath))) runner.setOutput(name, value);
  await runner.writeSummary(renderSummary(report, links));
}
function docsUrl({ env }) {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  return `https://github.com/${repository || HOME}/blob/${ref || "HEAD"}/docs/findings.md`;
}

export {
  log,
  publish,
  docsUrl
};
