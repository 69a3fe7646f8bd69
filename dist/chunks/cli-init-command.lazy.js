import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  openClone
} from "./repository-git.js";
import {
  git
} from "./repository-git-process.js";
import {
  HOME
} from "./home.js";
import "./repository-repository.js";
import {
  fit,
  paint,
  print,
  usageError
} from "./cli-terminal.js";
import "./policy-overrides.js";
import {
  MANIFEST_NAMES,
  POLICY_PATH,
  manifestVersion,
  readValue,
  usualChangelogs
} from "./policy-schema.js";
import "./clock.js";
import "./checks-nightly-results-marks.js";
import {
  locateNames,
  parseStructured,
  valueAt
} from "./checks-surfaces-names.js";
import "./checks-surfaces-pairs.js";
import {
  import_yaml
} from "./readers-yaml.js";
import {
  compare,
  isFinal,
  nextVersion,
  parseAnyTag,
  spells
} from "./checks-migrations-tools-names.js";
import "./zod-v4-mini-schemas.js";
import "./readers-pattern.js";
import "./limits.js";
import {
  Snapshot
} from "./readers-decode.js";
import {
  escapeGlob
} from "./readers-template.js";
import {
  parseFormatVersion
} from "./format-version.js";
import "./readers-source.js";
import {
  ConfigError,
  count,
  groupBy,
  isRecord,
  quote,
  quoteAll,
  unique
} from "./async.js";
import "./runtime.js";

// src/cli/init/command.ts
import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";

// src/cli/init/survey.ts
import { posix as posix2 } from "node:path";

// src/cli/init/releases.ts
var isUsual = ({ prefix }) => prefix === "v" || prefix === "";
async function findReleases(repository) {
  const all = (await repository.tags()).flatMap((tag) => {
    const version = parseAnyTag(tag.name);
    const open = async () => new Snapshot(repository, await repository.commitOf(tag));
    return version && isFinal(version) ? [{ prefix: tag.name.slice(0, -version.text.length), version, open }] : [];
  });
  all.sort((a, b) => compare(a.version, b.version));
  return all.some(isUsual) ? all.filter(isUsual) : all.filter(({ prefix }) => prefix === all.at(-1)?.prefix);
}
function tagPrefixOf(releases) {
  const last = releases.at(-1);
  return last && !isUsual(last) ? last.prefix : void 0;
}
async function firstHaving(releases, has) {
  let [low, high] = [0, releases.length];
  while (low < high) {
    const middle = high === releases.length ? high - 1 : low + high >> 1;
    const release = releases[middle];
    if (release && await has(await release.open())) high = middle;
    else low = middle + 1;
  }
  const without = releases[low - 1];
  return without && (releases[low]?.version.text ?? nextVersion(without.version, "patch"));
}

// src/cli/init/search.ts
var SOURCES = "py go rs java kt scala ts js mjs c h cc cpp hpp cs rb".split(" ").map((extension) => `*.${extension}`);
var FOREIGN = /(?<!\/(?:java|kotlin|scala)(?:\/.*)?)(?:^|\/)(?:vendor|third_?party|node_modules|dist|build|target|examples?|samples?|docs?|\.[^/]+)\//;
var TESTS = /(?:^|\/)(?:tests?|__tests__|testdata|fixtures|spec|benchmarks?)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$|_pb2?(?:_grpc)?\.\w+$/;
var isOwn = (path) => !FOREIGN.test(path);
var isOwnSource = (path) => isOwn(path) && !TESTS.test(path);
async function sourcesWith(top, files, words) {
  const patterns = words.flatMap((word) => ["-e", word]);
  const { output } = await git(top, "grep", "-IlziF", ...patterns, files.commit, "--", ...SOURCES);
  const paths = output.split("\0").map((name) => name.slice(files.commit.length + 1));
  const read = async (path) => {
    const file = await files.file(path);
    return [path, (file && (await files.read(file, (text) => text)).value) ?? ""];
  };
  return new Map(await Promise.all(paths.filter((path) => path && isOwnSource(path)).map(read)));
}

// src/cli/init/formats.ts
var STORED = "schema format state storage store disk wire snapshot journal checkpoint layout db database wal record index bundle envelope encoding".split(
  " "
);
var SYMBOL = new RegExp(String.raw`\b\w*?(?:${STORED.join("|")})_?ver(?:sion)?\b`, "gi");
var NOT_CURRENT = /^_?(?:min|max|oldest|old|legacy|prev|first|initial|supported|default|unknown|last_?supported)/i;
var GOLDEN = /^((?:.*\/)?[^/]*(?:golden|corpus|compat|fixture|testdata|snapshot)[^/]*\/(?:[^/]+\/)*?(?:[a-z]*[-_])?v?)(\d+(?:\.\d+)*)\//i;
var isConstant = (file, symbol) => !/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol) || file.endsWith(".go");
function nameOf(symbol) {
  const words = symbol.replace(/^k(?=[A-Z])/, "").replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase().split("_");
  return words.filter((word) => word && !["current", "latest", "version", "ver"].includes(word)).join(" ");
}
var declares = async (files, file, symbol) => !(await readValue(files, { file, symbol })).problem;
async function formerFile({ top, releases, files }, file, symbol) {
  const last = await releases.at(-1)?.open();
  if (!last || await last.file(file)) return [];
  for (const path of (await sourcesWith(top, last, [symbol])).keys()) {
    if (await declares(last, [path], symbol) && !await declares(files, [path], symbol)) return [path];
  }
  return [];
}
async function findConstants(site) {
  const { top, files, releases, passedOver } = site;
  const found = [];
  for (const [path, text] of await sourcesWith(
    top,
    files,
    STORED.flatMap((word) => [`${word}_ver`, `${word}ver`])
  )) {
    for (const symbol of unique(text.match(SYMBOL) ?? []).filter(
      (name) => isConstant(path, name) && !NOT_CURRENT.test(name)
    )) {
      const { value = "", absent } = await readValue(files, { file: [path], symbol });
      if (!parseFormatVersion(value)) {
        if (!absent) passedOver.push(`${quote(symbol)} in ${quote(path)} is not a literal number.`);
        continue;
      }
      const file = [path, ...await formerFile(site, path, symbol)];
      const since = await firstHaving(releases, (past) => declares(past, file, symbol));
      const name = nameOf(symbol);
      found.push({
        name: found.some((other) => other.name === name) ? `${name} (${path})` : name,
        file,
        symbol,
        value,
        since
      });
    }
  }
  return found;
}
function attachGolden(formats, { paths, passedOver }) {
  const folders = paths.flatMap((path) => {
    const [, stem, version] = GOLDEN.exec(path) ?? [];
    return stem && version && isOwn(path) ? [{ stem, version }] : [];
  });
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const free = formats.filter(({ golden }) => !golden);
    const named = free.find(({ name }) => stem.toLowerCase().includes(name.split(" ")[0] ?? name));
    const format2 = named ?? free.find(({ value }) => group.some(({ version }) => version === value)) ?? (/golden/i.test(stem) && formats.length === 1 ? free[0] : void 0);
    if (format2) format2.golden = `${escapeGlob(stem)}{version}`;
    else passedOver.push(`${quote(`${stem}{version}`)} looks like golden files, but fits no format.`);
  }
}
async function findFormats(site) {
  const rank = ({ name }) => Number(!name.includes("state"));
  const formats = (await findConstants(site)).sort((a, b) => rank(a) - rank(b));
  attachGolden(formats, site);
  const protos = site.paths.filter((path) => path.endsWith(".proto") && isOwnSource(path));
  const globs = unique(
    protos.map((path) => path.includes("/") ? `${escapeGlob(path.split("/")[0] ?? "")}/**/*.proto` : "*.proto")
  );
  const released = await (await site.releases.at(-1)?.open())?.glob(globs);
  const [main] = formats;
  if (!protos.length) return formats;
  if (!main) site.passedOver.push(`${count(protos.length, ".proto file")}, with no format to belong to.`);
  else if (released?.length === 0 && !main.since)
    site.passedOver.push(
      `${count(protos.length, ".proto file")} that the last release did not have there. Add \`protos\` after the next one.`
    );
  else main.protos = globs;
  return formats;
}

// src/cli/init/nightly.ts
import { posix } from "node:path";
var UPGRADE = /dataflow|upgrade|update|compat|migrat/i;
var TESTS2 = /\b(?:pytest|go test|cargo (?:test|nextest)|jest|vitest|mvnw?\b.*\b(?:test|verify)|gradlew?\b.*\btest|tox|nox|(?:npm|pnpm|yarn)(?: run)? test|(?:make|just) \S*test)/;
var textOf = (data, key) => {
  const value = valueAt(data, key);
  return typeof value === "string" ? value : void 0;
};
var shownAs = (name) => name.replace(/\$\{\{.*?\}\}/g, "*").trim();
function candidatesIn(path, workflow) {
  const jobs = valueAt(workflow, "jobs");
  if (valueAt(workflow, "on.schedule") === void 0 || !isRecord(jobs)) return [];
  return Object.entries(jobs).flatMap(([id, job]) => {
    const listed = valueAt(job, "steps");
    const steps = (Array.isArray(listed) ? listed : []).flatMap((step2) => {
      const script = textOf(step2, "run");
      const name2 = textOf(step2, "name") ?? `Run ${script?.trim().split("\n")[0] ?? ""}`;
      const runsTests = script && (TESTS2.test(script) || /\btests?\b/i.test(name2));
      return runsTests ? [{ name: name2, upgrades: UPGRADE.test(name2 + script) }] : [];
    });
    const step = steps.findLast(({ upgrades: upgrades2 }) => upgrades2) ?? steps.at(-1);
    const name = textOf(job, "name") ?? id;
    const upgrades = UPGRADE.test(id + name + (textOf(job, "uses") ?? ""));
    if (!step && !(upgrades && textOf(job, "uses"))) return [];
    const score = 4 * Number(upgrades) + 2 * Number(step?.upgrades ?? false) + Number(/nightly/i.test(path) || UPGRADE.test(path));
    return [
      {
        workflow: posix.basename(path),
        title: textOf(workflow, "name") ?? path,
        job: shownAs(name),
        step: step && shownAs(step.name),
        score
      }
    ];
  });
}
async function findNightly(files) {
  const workflows = await files.glob([".github/workflows/*.{yml,yaml}"]);
  const found = await Promise.all(
    workflows.map(
      async (file) => candidatesIn(file.path, (await files.read(file, (text) => parseStructured(file.path, text))).value)
    )
  );
  return found.flat().sort((a, b) => b.score - a.score)[0];
}

// src/cli/init/surfaces.ts
var MAPPING = { note: "transform_name_mapping" };
var ARGUMENTS = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*?`;
var SURFACES = [
  {
    name: "state cells",
    why: "A running job finds its state by these ids, and decodes it with these coders.",
    cue: /StateSpec\(/,
    pattern: String.raw`StateSpec\(\s*(?:name\s*=\s*)?["'](?<name>[^"']+)["']\s*,?\s*(?<value>${ARGUMENTS})(?:,\s*)?(?:\n\s*)?\)`,
    removed: MAPPING,
    changed: "migration"
  },
  {
    name: "state ids",
    why: "A running job finds its state by these ids.",
    cue: /@StateId\(/,
    pattern: String.raw`@StateId\(\s*"(?<name>[^"]+)"`,
    removed: MAPPING
  },
  {
    name: "transforms",
    why: "An in-place update matches steps by these names.",
    cue: /\bbeam\b/,
    pattern: String.raw`(?:["'](?=[^"'\n]+["']\s*>>)|\.apply\(\s*")(?<name>[^"'\n]+)["']`,
    removed: MAPPING
  },
  {
    name: "public api",
    why: 'A name goes only after a whole minor line as "deprecated".',
    cue: /\bSTABILITY\b/,
    pattern: String.raw`["'](?<name>[\w.]+)["']\s*:\s*["'](?<value>stable|extension|deprecated)["']`,
    removed: "deprecation",
    changed: "allowed"
  }
];
async function countNames(files, paths, kind) {
  const countIn = async (path) => {
    const file = await files.file(path);
    return (file && (await files.read(file, (text) => locateNames(path, text, kind))).value?.length) ?? 0;
  };
  return Promise.all(paths.map(countIn));
}
async function findSurfaces({ top, files, releases }) {
  const texts = [...await sourcesWith(top, files, ["StateSpec", "STABILITY", "beam"])];
  const found = [];
  for (const kind of SURFACES) {
    const candidates = texts.filter(([, text]) => kind.cue.test(text)).map(([path]) => path);
    const counts = await countNames(files, candidates, kind);
    const holding = candidates.filter((_, at) => counts[at]);
    if (!holding.length) continue;
    const since = await firstHaving(releases, async (past) => (await countNames(past, holding, kind)).some(Boolean));
    found.push({ ...kind, files: holding, names: counts.reduce((sum, names) => sum + names), since });
  }
  return found;
}

// src/cli/init/survey.ts
var CHANGELOG_IN_DOCS = /^docs?\/(?:\w+\/)?(?:changelog|changes|history|news|release[-_]notes)\.(?:md|rst)$/i;
var FRAGMENTS = /^((?:.*\/)?(?:changelog\.d|newsfragments))\//;
async function versionIn(files, path) {
  const file = await files?.file(path);
  return files && file && (await manifestVersion(files, file)).value;
}
async function findManifests({ files, paths, releases, passedOver }) {
  const last = releases.at(-1);
  const then = await last?.open();
  const candidates = paths.filter((path) => MANIFEST_NAMES.includes(posix2.basename(path)) && isOwnSource(path));
  const read = await Promise.all(
    candidates.map(async (path) => ({ path, now: await versionIn(files, path), was: await versionIn(then, path) }))
  );
  const versioned = read.filter(({ now, was }) => now && (!last || !was || spells(was, last.version)));
  const lead = last ? versioned.find(({ was }) => was) : versioned.find(({ now }) => now !== "0.0.0");
  const together = versioned.filter(({ now, was }) => was ?? now === lead?.now).map(({ path }) => path);
  const others = candidates.filter((path) => !together.includes(path));
  if (others.length)
    passedOver.push(`${count(others.length, "manifest")} without the release's version: ${quoteAll(others, 3)}.`);
  return together;
}
async function survey(clone, commit) {
  const files = new Snapshot(clone, commit);
  const [all, releases] = await Promise.all([files.glob(["**"]), findReleases(clone)]);
  const paths = all.map(({ path }) => path);
  const site = { top: clone.top, files, paths, releases, passedOver: [] };
  const [formats, surfaces, manifests, nightly, [usual]] = await Promise.all([
    findFormats(site),
    findSurfaces(site),
    findManifests(site),
    findNightly(files),
    usualChangelogs(files)
  ]);
  const changelog = usual?.path ?? paths.find((path) => CHANGELOG_IN_DOCS.test(path));
  return {
    tagPrefix: tagPrefixOf(releases),
    tagStart: releases.at(-1)?.prefix ?? "v",
    formats,
    surfaces,
    manifests,
    changelog: changelog ? { path: changelog, usual: usual !== void 0 } : void 0,
    fragments: FRAGMENTS.exec(paths.find((path) => FRAGMENTS.test(path)) ?? "")?.[1],
    nightly,
    passedOver: site.passedOver.sort()
  };
}

// src/cli/init/templates.ts
var yaml = (value) => (0, import_yaml.stringify)(value, {
  collectionStyle: "flow",
  lineWidth: 0,
  singleQuote: true,
  blockQuote: false,
  flowCollectionPadding: !Array.isArray(value)
}).trim();
var oneOrList = (items) => yaml(items.length === 1 ? items[0] : items);
function format({ name, file, symbol, golden, protos }, at) {
  const migrations = [
    "    # Each step between two versions can be required too:",
    "    # migrations: { files: 'migrations/v{from}_to_v{to}.*' }"
  ];
  return [
    `  ${yaml(name)}:`,
    `    version: ${yaml({ file: file.length > 1 ? file : file[0], symbol })}`,
    ...golden ? [`    golden: ${yaml(golden)} # frozen once released`] : [],
    ...protos ? [`    protos: ${oneOrList(protos)} # no field is retyped, renumbered or reused`] : [],
    ...at ? [] : migrations
  ];
}
var surface = ({ name, why, files, pattern, removed, changed }) => [
  `  # ${why}`,
  `  ${name}:`,
  `    files: ${oneOrList(files)}`,
  `    pattern: '${pattern.replaceAll("'", "''")}'`,
  `    removed: ${yaml(removed)}`,
  ...changed ? [`    changed: ${yaml(changed)}`] : []
];
var withSince = (lines, { since }) => since ? [...lines, `    since: ${since} # earlier releases did not have it`] : lines;
function policyText(found) {
  const { tagPrefix, changelog, fragments, manifests, nightly, formats, surfaces } = found;
  const sections = [
    [
      `# yaml-language-server: $schema=https://raw.githubusercontent.com/${HOME}/v1/policy.schema.json`,
      `# What a release must keep. Every key: https://github.com/${HOME}/blob/v1/docs/policy.md`
    ],
    [
      ...tagPrefix ? [`tag-prefix: ${yaml(tagPrefix)}`] : [],
      ...changelog && !changelog.usual ? [`changelog: ${yaml(changelog.path)}`] : [],
      ...fragments ? [`fragments: ${yaml(fragments)}`] : []
    ],
    manifests.length ? ["# Each must have the tag's version.", "manifests:", ...manifests.map((path) => `  - ${yaml(path)}`)] : [],
    nightly ? [
      "# The upgrade test. Its newest run must show tests that passed, and none skipped.",
      "nightly:",
      `  workflow: ${yaml(nightly.workflow)}`,
      `  job: ${yaml(nightly.job)}`,
      ...nightly.step ? [`  step: ${yaml(nightly.step)}`] : []
    ] : [
      "# No scheduled workflow runs tests. Once one does, name it here:",
      "# nightly: { workflow: nightly.yml, job: upgrade }",
      "nightly: false"
    ],
    formats.length ? [
      "# Raising a version needs a minor bump and a breaking changelog entry.",
      "formats:",
      ...formats.flatMap((item, at) => withSince(format(item, at), item))
    ] : [
      "# No version constant was found. Name each stored format like this:",
      "# formats:",
      "#   state:",
      "#     version: { file: src/state.py, symbol: SCHEMA_VERSION }",
      "formats: {}"
    ],
    surfaces.length ? ["surfaces:", ...surfaces.flatMap((item) => withSince(surface(item), item))] : []
  ];
  return `${sections.filter(({ length }) => length).map((lines) => lines.join("\n")).join("\n\n")}
`;
}
function workflowText({ tagStart, nightly }, branch) {
  const tags = `${tagStart}[0-9]+.[0-9]+.[0-9]+*`;
  const afterNightly = nightly ? `
  workflow_run: # zizmor: ignore[dangerous-triggers] it runs no code from the triggering run
    workflows: ${yaml([nightly.title])}
    types: [completed]` : "";
  return `# Judges each tag, previews each pull request, and sets the release-gate status on a commit that is
# ready to tag. To stop a release, make the job that publishes need this one, or require the status in
# a tag ruleset: https://github.com/${HOME}/blob/v1/docs/enforcing.md
name: release-gate

on:
  push:
    branches: ${yaml([branch])}
    tags: ${yaml([tags])}
  pull_request:${afterNightly}
  workflow_dispatch:

permissions: {}

jobs:
  gate:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      actions: read
      statuses: write
    steps:
      - uses: ${HOME}@v1
        with:
          if-no-release: preview
`;
}

// src/cli/init/command.ts
var grammar = { values: [], switches: ["yes"], positionals: 0 };
var WORKFLOW_PATH = ".github/workflows/release-gate.yml";
function describe({ formats, surfaces, manifests, changelog, nightly, passedOver }) {
  const rows = [
    [
      "Formats",
      formats.map(({ symbol, value, file }) => `${quote(symbol)} = ${value} in ${quote(file[0] ?? "")}`),
      "no version constant such as `SCHEMA_VERSION`"
    ],
    [
      "Golden files",
      formats.flatMap(({ golden, name }) => golden ? `${quote(golden)} for ${quote(name)}` : []),
      "no folder such as `tests/golden/v1`"
    ],
    [
      "Protos",
      formats.flatMap(({ protos, name }) => protos ? `${quoteAll(protos)} for ${quote(name)}` : []),
      "none that a format could take"
    ],
    ["Migrations", [], "how a step looks is yours to say, under `migrations`"],
    [
      "Surfaces",
      surfaces.map(({ name, names, files }) => `${name}: ${count(names, "name")} in ${quoteAll(files, 3)}`),
      "no Beam state specs, transform names or `STABILITY` map"
    ],
    ["Manifests", manifests.length ? [quoteAll(manifests)] : [], "none with a version"],
    ["Changelog", changelog ? [quote(changelog.path)] : [], "a migration release will need one"],
    [
      "Nightly",
      nightly ? [
        `${quote(nightly.workflow)}, job ${quote(nightly.job)}${nightly.step ? `, step ${quote(nightly.step)}` : ""}`
      ] : [],
      "no scheduled workflow runs tests, so no upgrade will be proven"
    ],
    ...passedOver.length ? [["Left out", passedOver, ""]] : []
  ];
  const lines = rows.flatMap(
    ([title, found, lack]) => (found.length ? found : [paint("yellow", `not found: ${lack}`)]).map(
      (text, at) => `  ${(at ? "" : title).padEnd(14)}${text}`
    )
  );
  return fit(`${lines.join("\n")}

`);
}
async function defaultBranch({ top }) {
  const remote = (await git(top, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")).output.replace("origin/", "");
  const usual = (await git(top, "for-each-ref", "--count=1", "--format=%(refname:short)", "refs/heads/main", "refs/heads/master")).output;
  return remote || usual || (await git(top, "branch", "--show-current")).output || "main";
}
async function confirm() {
  if (!process.stdin.isTTY)
    throw usageError("Nothing was written, since there is no terminal to ask.", "Pass `--yes` to write the files.");
  const prompt = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise((resolve) => prompt.once("close", () => resolve("no")));
  const answer = await Promise.race([
    prompt.question(`Write ${POLICY_PATH} and ${WORKFLOW_PATH}? [Y/n] `).catch(() => "no"),
    closed
  ]);
  prompt.close();
  return /^\s*(y|yes)?\s*$/i.test(answer);
}
async function run({ has }) {
  const clone = await openClone(".");
  const existing = [POLICY_PATH, WORKFLOW_PATH].find(
    (path) => lstatSync(join(clone.top, path), { throwIfNoEntry: false })
  );
  if (existing)
    throw new ConfigError(
      `${quote(existing)} already exists, and nothing was written.`,
      "Edit it, or move it away to start afresh."
    );
  const commit = await clone.resolve("HEAD");
  if (!commit)
    throw new ConfigError(
      "This git repository has no commits, and `init` reads the last one.",
      "Commit your code first."
    );
  const [found, branch] = await Promise.all([survey(clone, commit), defaultBranch(clone)]);
  print(`${paint("bold", "In the last commit:")}
${describe(found)}`);
  if (!has("yes") && !await confirm()) {
    print("Nothing was written.\n");
    return { verdict: "pass" };
  }
  for (const [path, text] of [
    [POLICY_PATH, policyText(found)],
    [WORKFLOW_PATH, workflowText(found, branch)]
  ]) {
    await mkdir(dirname(join(clone.top, path)), { recursive: true });
    await writeFile(join(clone.top, path), text, { flag: "wx" });
    print(`Wrote ${path}
`);
  }
  print(
    `
Read the policy, then try it before you commit it:
  release-gate check --offline --config ${POLICY_PATH}
  release-gate audit --config ${POLICY_PATH}
`
  );
  return { verdict: "pass" };
}
export {
  grammar,
  run
};
