import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  HOME
} from "./chunk-DBPRGILM.js";
import {
  parsePolicy
} from "./chunk-R2PBMQYU.js";
import {
  import_yaml
} from "./chunk-K6QFAIKR.js";
import {
  openClone
} from "./chunk-IAAYBLOH.js";
import {
  MANIFEST_NAMES,
  Snapshot,
  locateNames,
  manifestVersion,
  parseStructured,
  readValue,
  usualChangelogs,
  valueAt
} from "./chunk-AG26Z2IJ.js";
import {
  fit,
  paint,
  print,
  usageError
} from "./chunk-LZEJFDQL.js";
import "./chunk-N3BFS35D.js";
import {
  POLICY_PATH,
  compare,
  escapeGlob,
  isFinal,
  nextVersion,
  parseAnyTag,
  parseFormatVersion,
  parseLooseVersion,
  parseTag
} from "./chunk-TW37NJLZ.js";
import "./chunk-H3UZO57G.js";
import {
  git
} from "./chunk-VSLPLUOQ.js";
import "./chunk-5GT4OO3Y.js";
import {
  ConfigError,
  count,
  groupBy,
  isRecord,
  quote,
  quoteAll,
  unique
} from "./chunk-L6YHL2UK.js";
import "./chunk-HLUQNO2C.js";

// src/cli/init/command.ts
import { lstatSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline/promises";

// src/cli/init/survey.ts
import { posix as posix2 } from "node:path";

// src/cli/init/nightly.ts
import { posix } from "node:path";
var UPGRADE = /dataflow|upgrade|update|compat|migrat/i;
var TESTS = /\b(?:pytest|go test|cargo (?:test|nextest)|jest|vitest|mvnw?\b.*\b(?:test|verify)|gradlew?\b.*\btest|tox|nox|(?:npm|pnpm|yarn)(?: run)? test|(?:make|just) \S*test)/;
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
      const runsTests = script && (TESTS.test(script) || /\btests?\b/i.test(name2));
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
    pattern: String.raw`(?:\|\s*["']|\.apply\(\s*")(?<name>[^"'\n]+)["']\s*(?:>>|,)`,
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

// src/cli/init/survey.ts
var SOURCES = ["py", "go", "rs", "java", "kt", "scala", "ts", "js", "mjs", "c", "h", "cc", "cpp", "hpp", "cs", "rb"];
var FOREIGN = /(?:^|\/)(?:vendor|third_?party|node_modules|dist|build|target|examples?|samples?|docs?|\.[^/]+)\//;
var TESTS2 = /(?:^|\/)(?:tests?|__tests__|testdata|fixtures|spec|benchmarks?)\/|(?:^|\/)test_[^/]*$|[._](?:test|spec)\.\w+$|_pb2?(?:_grpc)?\.\w+$/;
var STORED = "schema|format|state|storage|store|disk|wire|snapshot|journal|checkpoint|layout|db|database|wal|record|index";
var SYMBOL = new RegExp(String.raw`\b(?:\w*?(?:${STORED})_?version|FORMAT_?VER)\b`, "gi");
var NOT_CURRENT = /^_?(?:min|max|oldest|old|legacy|prev|first|initial|supported|default|unknown|last_?supported)/i;
var GOLDEN = /^((?:.*\/)?[^/]*(?:golden|corpus|compat|fixture|testdata|snapshot)[^/]*\/(?:[^/]+\/)*?(?:[a-z]*[-_])?v?)(\d+(?:\.\d+)*)\//i;
var isOwnSource = (path) => !FOREIGN.test(path) && !TESTS2.test(path);
async function filesWith({ top }, commit, words) {
  const patterns = words.flatMap((word) => ["-e", word]);
  const { output } = await git(
    top,
    "grep",
    "-I",
    "-l",
    "-z",
    "-i",
    "-F",
    ...patterns,
    commit,
    "--",
    ...SOURCES.map((extension) => `*.${extension}`)
  );
  return output.split("\0").filter(Boolean).map((name) => name.slice(commit.length + 1)).filter(isOwnSource);
}
async function findFormats(files, texts, passedOver) {
  const mentions = [...texts].flatMap(
    ([file, text]) => unique(text.match(SYMBOL) ?? []).map((symbol) => ({ file, symbol }))
  );
  const constants = mentions.filter(
    ({ file, symbol }) => !NOT_CURRENT.test(symbol) && (!/[a-z]/.test(symbol) || /^k[A-Z]/.test(symbol) || file.endsWith(".go"))
  );
  const found = [];
  for (const { file, symbol } of constants) {
    const { value, absent } = await readValue(files, { file: [file], symbol });
    if (absent) continue;
    if (!parseFormatVersion(value ?? "")) {
      passedOver.push(`${quote(symbol)} in ${quote(file)} is not a literal number.`);
      continue;
    }
    const words = symbol.replace(/^k(?=[A-Z])/, "").replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase().split("_");
    const name = words.filter((word) => word && !["current", "latest", "version", "ver"].includes(word)).join(" ");
    found.push({
      name: found.some((other) => other.name === name) ? `${name} (${file})` : name,
      file,
      symbol,
      value: value ?? ""
    });
  }
  const rank = ({ name }) => Number(!name.includes("state"));
  return found.sort((a, b) => rank(a) - rank(b));
}
function attachGolden(formats, paths, passedOver) {
  const folders = paths.filter((path) => !FOREIGN.test(path)).flatMap((path) => {
    const [, stem, version] = GOLDEN.exec(path) ?? [];
    return stem && version ? [{ stem, version }] : [];
  });
  for (const [stem, group] of groupBy(folders, (folder) => folder.stem)) {
    const free = formats.filter(({ golden }) => !golden);
    const named = free.find(({ name }) => stem.toLowerCase().includes(name.split(" ")[0] ?? name));
    const format2 = named ?? free.find(({ value }) => group.some(({ version }) => version === value));
    if (format2) format2.golden = `${escapeGlob(stem)}{version}`;
    else passedOver.push(`${quote(`${stem}{version}`)} looks like golden files, but fits no format.`);
  }
}
async function findSurfaces(texts) {
  const found = [];
  for (const kind of SURFACES) {
    const candidates = [...texts].filter(([, text]) => kind.cue.test(text));
    const counts = await Promise.all(
      candidates.map(async ([path, text]) => [path, (await locateNames(path, text, kind)).length])
    );
    const holding = counts.filter(([, names]) => names);
    if (holding.length)
      found.push({
        ...kind,
        files: holding.map(([path]) => path),
        names: holding.reduce((sum, [, names]) => sum + names, 0)
      });
  }
  return found;
}
async function findManifests(files, paths, passedOver) {
  const candidates = paths.filter((path) => MANIFEST_NAMES.includes(posix2.basename(path)) && isOwnSource(path)).sort((a, b) => a.split("/").length - b.split("/").length);
  const read = await Promise.all(
    candidates.map(async (path) => {
      const file = await files.file(path);
      return { path, version: file && (await manifestVersion(files, file)).value };
    })
  );
  const released = read.find(({ version }) => version && version !== "0.0.0" && parseLooseVersion(version))?.version;
  const others = read.filter(({ version }) => !released || version !== released).map(({ path }) => path);
  if (others.length)
    passedOver.push(`${count(others.length, "manifest")} with no version or another one: ${quoteAll(others, 3)}.`);
  return candidates.filter((path) => !others.includes(path));
}
async function findTagPrefix(clone) {
  const tags = (await clone.tags()).flatMap(({ name }) => {
    const version = parseAnyTag(name);
    return version && isFinal(version) ? [{ prefix: name.slice(0, -version.text.length), version }] : [];
  });
  if (tags.some(({ prefix }) => prefix === "v" || prefix === "")) return void 0;
  return tags.sort((a, b) => compare(b.version, a.version))[0]?.prefix;
}
async function survey(clone, files) {
  const words = [
    "_version",
    "format_ver",
    "StateSpec",
    "STABILITY",
    "beam",
    ...STORED.split("|").map((word) => `${word}version`)
  ];
  const [all, sources] = await Promise.all([files.glob(["**"]), filesWith(clone, files.commit, words)]);
  const paths = all.map(({ path }) => path);
  const wanted = new Set(sources);
  const read = await Promise.all(
    all.filter(({ path }) => wanted.has(path)).map(async (file) => [file.path, (await files.read(file, (text) => text)).value ?? ""])
  );
  const texts = new Map(read);
  const passedOver = [];
  const formats = await findFormats(files, texts, passedOver);
  attachGolden(formats, paths, passedOver);
  const protos = paths.filter((path) => path.endsWith(".proto") && isOwnSource(path));
  const globs = unique(
    protos.map((path) => path.includes("/") ? `${escapeGlob(path.split("/")[0] ?? "")}/**/*.proto` : "*.proto")
  );
  if (formats[0] && globs.length) formats[0].protos = globs;
  else if (globs.length) passedOver.push(`${count(protos.length, ".proto file")}, with no format to belong to.`);
  const usual = (await usualChangelogs(files))[0]?.path;
  const changelog = usual ?? paths.find(
    (path) => /^docs?\/(?:\w+\/)?(?:changelog|changes|history|news|release[-_]notes)\.(?:md|rst)$/i.test(path)
  );
  return {
    tagPrefix: await findTagPrefix(clone),
    formats,
    surfaces: await findSurfaces(texts),
    manifests: await findManifests(files, paths, passedOver),
    changelog: changelog ? { path: changelog, usual: changelog === usual } : void 0,
    fragments: paths.map((path) => /^((?:.*\/)?(?:changelog\.d|newsfragments))\//.exec(path)?.[1]).find(Boolean),
    nightly: await findNightly(files),
    passedOver
  };
}

// src/cli/init/templates.ts
var yaml = (value) => (0, import_yaml.stringify)(value, { collectionStyle: "flow", lineWidth: 0, singleQuote: true, blockQuote: false }).trim();
var oneOrList = (items) => yaml(items.length === 1 ? items[0] : items);
function format({ name, file, symbol, golden, protos }, at) {
  const migrations = [
    "    # Each step between two versions can be required too:",
    "    # migrations: { files: 'migrations/v{from}_to_v{to}.*' }"
  ];
  return [
    `  ${yaml(name)}:`,
    `    version: ${yaml({ file, symbol })}`,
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
var since = (lines, first) => first ? [...lines, `    since: ${first} # the last release did not have it`] : lines;
function policyText(found, firstRelease) {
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
      ...formats.flatMap((item, at) => since(format(item, at), firstRelease(item)))
    ] : [
      "# No version constant was found. Name each stored format like this:",
      "# formats:",
      "#   state:",
      "#     version: { file: src/state.py, symbol: SCHEMA_VERSION }",
      "formats: {}"
    ],
    surfaces.length ? ["surfaces:", ...surfaces.flatMap((item) => since(surface(item), firstRelease(item)))] : []
  ];
  return `${sections.filter(({ length }) => length).map((lines) => lines.join("\n")).join("\n\n")}
`;
}
function workflowText({ tagPrefix, nightly }, branch, bareTags) {
  const tags = `${tagPrefix ?? (bareTags ? "" : "v")}[0-9]+.[0-9]+.[0-9]+*`;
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
      formats.map(({ symbol, value, file }) => `${quote(symbol)} = ${value} in ${quote(file)}`),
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
    ["Migrations", [], "these cannot be guessed: see `migrations` in the policy"],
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
async function lastRelease(clone, prefix) {
  const releases = (await clone.tags()).flatMap((tag2) => {
    const version = parseTag(tag2.name, prefix);
    return version && isFinal(version) ? [{ ...tag2, version }] : [];
  });
  const [tag] = releases.sort((a, b) => compare(b.version, a.version));
  return tag && { ...tag, files: new Snapshot(clone, await clone.commitOf(tag)) };
}
async function has(files, item) {
  if ("symbol" in item) return !(await readValue(files, { file: [item.file], symbol: item.symbol })).problem;
  const read = await Promise.all(
    (await files.glob(item.files)).map((file) => files.read(file, (text) => locateNames(file.path, text, item)))
  );
  return read.some(({ value }) => value?.length);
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
async function run({ has: hasFlag }) {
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
  const [found, branch] = await Promise.all([survey(clone, new Snapshot(clone, commit)), defaultBranch(clone)]);
  const last = await lastRelease(clone, found.tagPrefix);
  const fresh = /* @__PURE__ */ new Set();
  for (const item of last ? [...found.formats, ...found.surfaces] : [])
    if (last && !await has(last.files, item)) fresh.add(item);
  const policy = policyText(found, (item) => last && fresh.has(item) ? nextVersion(last.version, "patch") : void 0);
  parsePolicy(POLICY_PATH, policy);
  print(`${paint("bold", "In the last commit:")}
${describe(found)}`);
  if (!hasFlag("yes") && !await confirm()) {
    print("Nothing was written.\n");
    return { verdict: "pass" };
  }
  for (const [path, text] of [
    [POLICY_PATH, policy],
    [WORKFLOW_PATH, workflowText(found, branch, /^\d/.test(last?.name ?? ""))]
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
