import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  POLICY_PATH,
  SCHEMA_SYMBOL,
  WAIVABLE,
  cleanPath,
  nightlySchema,
  policySchema,
  workflowFile
} from "./policy-schema.js";
import {
  ConfigError,
  Unreadable,
  count,
  isRecord,
  oneLine,
  quote,
  short
} from "./limits.js";

// src/report/wording.ts
function headline({ verdict, mode, tag, findings }) {
  const what = mode === "preview" || !tag ? "this change" : quote(tag);
  const faults = count(findings.filter(({ severity }) => severity === "block").length, "fault");
  if (verdict === "error") return `Error: ${what} could not be checked`;
  if (verdict === "block") return `Blocked: ${what} has ${faults}`;
  return `Passed: ${what} ${{ release: "may be released", candidate: "may be tagged", preview: "breaks no rule" }[mode ?? "preview"]}`;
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
function waiverFor({ code, subject, severity }, { version, leastTag }) {
  if (subject === void 0 || severity !== "block" || !WAIVABLE.includes(code)) return void 0;
  const release = version ?? /\d+\.\d+\.\d+$/.exec(leastTag ?? "")?.[0] ?? "VERSION";
  const name = /^[a-z][\w./-]*$/i.test(subject) ? subject : JSON.stringify(subject);
  return oneLine(`- { version: ${release}, code: ${code}, subject: ${name}, reason: WHY }`, 2e3);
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
function renderFinding(found, report, paint) {
  const { code, severity, message, fix, evidence = [], url } = found;
  const waiver = waiverFor(found, report);
  return [
    `${paint(severity === "block" ? "red" : "yellow", `${severity === "block" ? "x" : "!"} ${code}`)}  ${placeOf(found)}`.trimEnd(),
    `  ${message}`,
    ...evidence.map((line) => paint("dim", `    | ${line}`)),
    `  ${paint("bold", "Next:")} ${fix}`,
    ...waiver ? ["  If it is safe, add to `waivers`:", `    ${waiver}`] : [],
    ...url ? [paint("dim", `  ${url}`)] : []
  ];
}
function renderText(report, paint) {
  const style = report.verdict === "pass" ? "green" : "red";
  const rows = report.checks.map(
    ({ name, result, detail }) => `  ${name.padEnd(14)}${paint(RESULT_STYLES[result], result.padEnd(13))}${detail}`
  );
  const paragraphs = [
    [paint("bold", paint(style, headline(report))), context(report)],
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

// src/readers/decode.ts
function decode(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) throw new Unreadable("is not UTF-8 text (it is UTF-16 or binary)");
  return text.replace(/\r\n?/g, "\n");
}

// src/policy/overrides.ts
import { isDeepStrictEqual } from "node:util";
var OVERRIDES = [
  "nightly-workflow",
  "nightly-job",
  "nightly-step",
  "nightly-branch",
  "changelog",
  "schema-file",
  "schema-symbol"
];
function applyOverrides(path, file, inputs) {
  const policy = { ...file?.policy ?? policySchema.parse({}) };
  const overridden = [];
  const note = (key, input, written, value) => {
    if (written !== void 0 && !isDeepStrictEqual(written, value)) overridden.push({ key, input, written, value });
  };
  const writtenNightly = file?.written.nightly;
  for (const key of ["workflow", "job", "step", "branch"]) {
    const input = inputs[`nightly-${key}`];
    if (!input) continue;
    const value = key === "workflow" ? workflowFile(input) : input.replace(/^refs\/heads\//, "");
    const isWritten = isRecord(writtenNightly) && key in writtenNightly;
    note(`nightly.${key}`, `nightly-${key}`, policy.nightly && (isWritten ? policy.nightly[key] : void 0), value);
    policy.nightly = { ...policy.nightly || nightlySchema.parse({}), [key]: value };
  }
  if (inputs.changelog) {
    note("changelog", "changelog", policy.changelog, cleanPath(inputs.changelog));
    policy.changelog = cleanPath(inputs.changelog);
  }
  const files = (inputs["schema-file"] ?? "").split(/[\r\n]+/).map(cleanPath).filter(Boolean);
  if (files.length) {
    const version = { file: files, symbol: inputs["schema-symbol"] ?? SCHEMA_SYMBOL };
    note("formats.state.version", "schema-file", policy.formats?.state?.version, version);
    policy.formats = { ...policy.formats, state: { ...policy.formats?.state, version } };
  } else if (inputs["schema-symbol"] && inputs["schema-symbol"] !== SCHEMA_SYMBOL) {
    throw new ConfigError(
      "`schema-symbol` is set, and `schema-file` is not.",
      "Set `schema-file` to the file that declares it."
    );
  }
  if (!policy.formats) {
    throw new ConfigError(
      file ? `${quote(path)} declares no format.` : `No stored format is declared: ${quote(POLICY_PATH)} is not in this commit, and \`schema-file\` is not set.`,
      "Set `schema-file` to the file that holds the schema version, or commit a policy with `formats` (`release-gate init` writes one). A project with no stored format says `formats: {}`.",
      file && { file: path }
    );
  }
  if (policy.nightly && policy.nightly.results && !policy.nightly.step) {
    throw new ConfigError(
      `${quote(path)}: \`nightly.results\` needs \`nightly.step\`.`,
      "Name the step whose success is the proof.",
      { file: path }
    );
  }
  return { policy, path, file, overridden };
}

export {
  decode,
  OVERRIDES,
  applyOverrides,
  headline,
  context,
  placeOf,
  waiverFor,
  coloured,
  unpainted,
  renderFinding,
  renderText
};
