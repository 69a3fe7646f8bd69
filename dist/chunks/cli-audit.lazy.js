import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone,
  shallowClone
} from "./repository-git.js";
import "./repository-git-process.js";
import {
  History,
  loadPolicy,
  runGate
} from "./repository-blob-cache.js";
import {
  POLICY_FLAGS,
  debugLog,
  fit,
  paint,
  policyArguments,
  print,
  progress
} from "./cli-terminal.js";
import {
  renderFinding
} from "./policy-overrides.js";
import "./policy-schema.js";
import "./checks-version-gather.js";
import "./clock.js";
import "./checks-nightly-results-marks.js";
import "./policy-defaults.js";
import "./checks-nightly-results-names.js";
import "./checks-notes-gather.js";
import "./checks-surfaces-names.js";
import "./checks-surfaces-pairs.js";
import {
  codesOf
} from "./report-report.js";
import "./checks-values.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./checks-migrations-tools-names.js";
import "./zod-v4-mini-schemas.js";
import {
  compare
} from "./checks-scope.js";
import "./readers-pattern.js";
import "./limits.js";
import {
  Snapshot
} from "./readers-decode.js";
import "./readers-template.js";
import "./glob.js";
import "./format-version.js";
import "./readers-source.js";
import "./collections.js";
import {
  ConfigError,
  count,
  limiter,
  oneLine
} from "./async.js";
import "./runtime.js";

// src/cli/audit.ts
var grammar = { values: POLICY_FLAGS, switches: ["json", "debug"], positionals: 0 };
var RELEASES_AT_ONCE = 4;
function render(reports) {
  const width = (pick, title) => reports.reduce((most, report) => Math.max(most, pick(report)?.length ?? 0), title.length) + 2;
  const [first, second] = [width(({ tag }) => tag, "Release"), width(({ previousTag }) => previousTag, "After")];
  const row = (tag = "", after = "", verdict, codes) => `${oneLine(tag).padEnd(first)}${oneLine(after).padEnd(second)}${verdict}  ${codes}`.trimEnd();
  const rows = reports.map(
    (report) => row(
      report.tag,
      report.previousTag,
      paint(report.verdict === "pass" ? "green" : "red", report.verdict.padEnd(7)),
      codesOf(report, "block").join(", ")
    )
  );
  const stopped = reports.filter(({ verdict }) => verdict !== "pass");
  const details = stopped.map((report) => {
    const blocks = report.findings.filter(({ severity }) => severity === "block");
    const lines = blocks.slice(0, 5).flatMap((found) => renderFinding(found, report, paint).slice(0, /unreadable|error/.test(found.code) ? 3 : 2));
    return fit(
      [
        paint("bold", oneLine(report.tag ?? "")),
        ...lines,
        ...blocks.length > 5 ? [`  And ${blocks.length - 5} more: see --json.`] : []
      ].join("\n")
    );
  });
  const errors = stopped.filter(({ verdict }) => verdict === "error").length;
  const total = `${stopped.length - errors} of ${count(reports.length, "release")} would have been blocked${errors ? `, and ${errors} could not be checked` : ""}. The nightly was not checked.`;
  return `${[[paint("bold", row("Release", "After", "Verdict", "Reasons")), ...rows].join("\n"), ...details, total].join("\n\n")}
`;
}
async function run(args) {
  const repository = await openClone(".");
  if (repository.shallow) throw shallowClone("an audit needs every release");
  const commit = await repository.resolve("HEAD");
  if (!commit) throw new ConfigError("This git repository has no commits.", "Run `audit` once there are two releases.");
  const source = await policyArguments(args, repository.top);
  const [loaded, tags] = await Promise.all([loadPolicy(new Snapshot(repository, commit), source), repository.tags()]);
  const history = new History({ repository }, tags, loaded);
  const floating = await Promise.all(
    history.finals.map((tag) => history.floats(tag.version, () => history.commitOf(tag)))
  );
  const releases = history.finals.filter((_, at) => !floating[at]).filter((tag, at, all) => !at || compare(tag.version, (all[at - 1] ?? tag).version) !== 0).reverse();
  if (releases.length < 2) {
    throw new ConfigError(
      `An audit needs two releases, and this clone has ${count(releases.length, "release tag")}.`,
      "Run `git fetch --tags`, or check `tag-prefix`."
    );
  }
  const inTurn = limiter(RELEASES_AT_ONCE);
  const reports = await Promise.all(
    releases.slice(1).map(
      (tag, at) => inTurn(async () => {
        progress(`Auditing ${oneLine(tag.name)} (${at + 1} of ${releases.length - 1})`);
        const previousTag = releases[at]?.name;
        const request = { ...source, commit, policyCommit: commit, tag: tag.name, previousTag };
        const options = { ifNoRelease: "fail", waitMinutes: 0, startNightly: false };
        const { report } = await runGate(
          { ...request, ...options },
          { repository },
          { progress, onError: debugLog(args) }
        );
        return { ...report, previousTag };
      })
    )
  );
  progress("");
  const verdict = ["error", "block"].find((worst) => reports.some((report) => report.verdict === worst)) ?? "pass";
  const findings = reports.flatMap(({ tag, findings: own }) => own.map((found) => ({ tag, ...found })));
  print(args.has("json") ? `${JSON.stringify({ verdict, findings, releases: reports }, null, 2)}
` : render(reports));
  return { verdict };
}
export {
  grammar,
  run
};
