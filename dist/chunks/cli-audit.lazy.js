import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone,
  shallowClone
} from "./repository-git.js";
import {
  runGate
} from "./gate.js";
import "./first-requests.js";
import {
  POLICY_FLAGS,
  debugLog,
  fit,
  paint,
  policyArguments,
  print,
  progress
} from "./cli-terminal.js";
import "./checks-unjudged.js";
import {
  History,
  dependenciesOf,
  loadPolicy
} from "./release-baselines.js";
import "./policy-schema.js";
import "./repository-git-process.js";
import "./repository-blob-cache.js";
import {
  tagName
} from "./request.js";
import {
  notes
} from "./checks-index.js";
import {
  compare,
  isFinal,
  parseAnyTag
} from "./checks-migrations-rules-squash.js";
import "./test-output-runners-node-test.js";
import "./checks-upgrade-codes.js";
import "./checks-migrations-folders-match.js";
import "./source-template.js";
import {
  Snapshot
} from "./repository-snapshot.js";
import "./checks-surfaces-names.js";
import "./source-pattern.js";
import "./format-version.js";
import "./source-constants-definitions.js";
import "./pairing.js";
import "./source-lexer-indentation.js";
import {
  renderCause,
  renderNext,
  shortenLists,
  shortenReport
} from "./report-terminal.js";
import {
  codesOf,
  isBlock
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
import {
  limiter
} from "./async.js";
import {
  groupBy
} from "./collections.js";
import {
  ConfigError
} from "./errors.js";
import {
  count,
  oneLine,
  quote,
  quoteAll
} from "./text.js";
import "./runtime.js";

// src/cli/audit/releases.ts
async function selectAll(history) {
  const ignored = history.tags.filter(({ name }) => !history.parse(name)).map(({ name }) => ({ tag: name, reason: parseAnyTag(name) ? "another prefix" : "not a version" }));
  const releases = [];
  for (const tag of history.versions) {
    const higher = releases.at(-1);
    const ignore = (reason) => ignored.push({ tag: tag.name, reason });
    if (!isFinal(tag.version)) ignore("pre-release");
    else if (history.isWithdrawn(tag.version)) ignore("withdrawn");
    else if (await history.floats(tag.version, () => history.commitOf(tag))) ignore("floating");
    else if (higher && compare(higher.version, tag.version) === 0) ignore("same version as another");
    else releases.push(tag);
  }
  return { releases: releases.reverse(), ignored };
}
function startingAt(from, { releases, ignored }) {
  const refuse = (fault) => {
    const some = quoteAll(
      releases.slice(-4, -1).map(({ name }) => name),
      "or"
    );
    return new ConfigError(
      `\`--from\` names ${quote(from)}, which ${fault}.`,
      `Name a release to start from, such as ${some}.`
    );
  };
  const at = releases.findIndex(({ name }) => name === from);
  const reason = ignored.find(({ tag }) => tag === from)?.reason;
  if (at === -1) throw refuse(reason ? `an audit ignores (${reason})` : "is not a tag of this clone");
  if (at === releases.length - 1) throw refuse("is the last release, so none comes after it");
  return releases.slice(at);
}
async function selectReleases(history, from) {
  const all = await selectAll(history);
  if (all.releases.length >= 2) return from === void 0 ? all : { ...all, releases: startingAt(from, all) };
  const others = all.ignored.length ? ` It ignores ${quoteAll(all.ignored.map(({ tag }) => tag))}.` : "";
  throw new ConfigError(
    `An audit needs two releases, and this clone has ${count(all.releases.length, "release tag")}.${others}`,
    "Run `git fetch --tags`, or check `tag-prefix`."
  );
}

// src/cli/audit/table.ts
var hadNothingToCompare = ({ verdict, compared }) => verdict === "pass" && !compared.length;
function cellsOf(report) {
  const { tag = "", previousTag = "", verdict, compared } = report;
  return [
    oneLine(tag),
    oneLine(previousTag),
    compared.join(", ").toLowerCase() || "nothing",
    hadNothingToCompare(report) ? "not checked" : verdict,
    codesOf(report, "block").join(", ")
  ];
}
function tableOf(reports) {
  const titles = ["Release", "After", "Compared", "Verdict", "Reasons"];
  const rows = [titles, ...reports.map(cellsOf)];
  const widths = titles.map((_, at) => rows.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0));
  const lines = rows.map(
    (cells) => cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ").trimEnd()
  );
  const [heading = "", ...rest] = lines;
  const painted = rest.map((line, at) => reports[at]?.verdict === "pass" ? line : paint("red", line));
  return [paint("bold", heading), ...painted].join("\n");
}
function detailsOf(report) {
  const lines = shortenReport(report).findings.filter(isBlock).flatMap((found) => [
    ...renderCause(found, paint),
    .../unreadable|error/.test(found.code) ? [renderNext(found, paint)] : []
  ]);
  return fit([paint("bold", oneLine(report.tag ?? "")), ...lines].join("\n"));
}
function describeIgnored(ignored) {
  const lines = [...groupBy(ignored, ({ reason }) => reason)].map(
    ([reason, group]) => `  ${reason}: ${shortenLists(quoteAll(group.map(({ tag }) => tag)))}`
  );
  return ignored.length ? [fit([`Ignored ${count(ignored.length, "tag")}:`, ...lines].join("\n"))] : [];
}
function renderAudit(reports, ignored) {
  const stopped = reports.filter(({ verdict }) => verdict !== "pass");
  const errors = stopped.filter(({ verdict }) => verdict === "error").length;
  const unchecked = errors ? `, and ${errors} could not be checked` : "";
  const empty = reports.filter(hadNothingToCompare).length;
  const uncompared = empty ? ` In ${empty}, the policy found nothing to compare.` : "";
  const total = `${stopped.length - errors} of ${count(reports.length, "release")} would have been blocked${unchecked}.${uncompared} The nightly was not checked.`;
  return `${[tableOf(reports), ...stopped.map(detailsOf), ...describeIgnored(ignored), total].join("\n\n")}
`;
}

// src/cli/audit.ts
var grammar = { values: ["from", ...POLICY_FLAGS], switches: ["json", "debug"], positionals: 0 };
var RELEASES_AT_ONCE = 4;
function comparedIn({ checks }) {
  const titles = dependenciesOf(notes).map(({ title }) => title);
  return checks.filter(({ name, result }) => titles.includes(name) && result !== "not checked").map(({ name }) => name);
}
async function run(args) {
  const repository = await openClone(".");
  if (repository.shallow) throw shallowClone("an audit needs every release");
  const commit = await repository.resolve("HEAD");
  if (!commit) throw new ConfigError("This git repository has no commits.", "Run `audit` once there are two releases.");
  const source = await policyArguments(args, repository.top);
  const [loaded, tags] = await Promise.all([loadPolicy(new Snapshot(repository, commit), source), repository.tags()]);
  const history = new History({ repository }, tags, loaded);
  const { releases, ignored } = await selectReleases(history, tagName(args.value("from")));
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
        return { ...report, previousTag, compared: comparedIn(report) };
      })
    )
  );
  progress("");
  const verdict = ["error", "block"].find((worst) => reports.some((report) => report.verdict === worst)) ?? "pass";
  const findings = reports.flatMap(({ tag, findings: own }) => own.map((found) => ({ tag, ...found })));
  const whole = { verdict, findings, releases: reports, ignored };
  print(args.has("json") ? `${JSON.stringify(whole, null, 2)}
` : renderAudit(reports, ignored));
  return { verdict };
}
export {
  grammar,
  run
};
