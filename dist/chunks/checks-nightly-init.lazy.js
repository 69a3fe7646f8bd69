import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  bestFirst
} from "./checks-discovery-ranking.js";
import {
  NIGHTLY_JOB
} from "./policy-defaults.js";
import {
  USUAL_NAME
} from "./checks-nightly-results-names.js";
import {
  SOURCE_EXTENSIONS,
  isForeign,
  isInTestFolder,
  isInside,
  isTestFile,
  stemOf,
  wordsOf
} from "./checks-discovery-paths.js";
import {
  parseStructured,
  valueAt
} from "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import {
  compileGlob,
  escapeGlob,
  isGlob
} from "./glob.js";
import "./readers-source.js";
import {
  isRecord,
  unique
} from "./collections.js";
import {
  escapeRegExp,
  memo,
  quote,
  quoteAll,
  wildcard
} from "./async.js";
import "./runtime.js";

// src/checks/nightly/init/advice.ts
var unless = (flags, advice) => (words) => flags.test(` ${words.join(" ")} `) ? void 0 : advice;
var showsPassedOutput = (word) => /^-r\w*[AP]/.test(word);
function forPytest(words) {
  const times = (letter, option) => words.filter((word) => word === option).length + words.filter((word) => /^-[qvsxl]+$/.test(word)).join("").split(letter).length - 1;
  const verbosity = times("v", "--verbose") - times("q", "--quiet");
  const isSpread = words.some((word) => /^(?:-n|--numprocesses)/.test(word));
  const hasNames = verbosity > 0 || verbosity === 0 && !isSpread || words.some(showsPassedOutput);
  return hasNames ? void 0 : "Add `-rA`";
}
var forGo = (words) => unless(/ -(?:v|json)\b/, "Add `-v -count=1`")(words) ?? unless(/ -count[= ]/, "Add `-count=1`")(words);
var withoutQuiet = (words) => {
  const quiet = words.find((word) => word === "-q" || word === "--quiet");
  return quiet && `Take out \`${quiet}\``;
};
var withUsualReporter = (words) => /(?:--(?:test-)?reporter|-R)[= ](?:dots?|min|progress)\b/.test(words.join(" ")) ? "Use the default reporter" : void 0;
var ADVICE = {
  pytest: forPytest,
  unittest: unless(/ (?:-v|--verbos)/, "Add `-v`"),
  go: forGo,
  gotestsum: (words) => unless(/ (?:-f|--format)[= ]standard-(?:verbose|json) /, "Add `--format standard-verbose`")(words) ?? forGo([...words, "-v"]),
  quietable: withoutQuiet,
  javascript: withUsualReporter,
  playwright: unless(/ --reporter[= ]\S*list/, "Add `--reporter=list`, unless its settings have that"),
  gradle: () => "Upload Gradle's JUnit XML, and name the artifact with `junit`",
  dotnet: unless(/verbosity=(?:normal|detailed)/, 'Add `--logger "console;verbosity=normal"`'),
  rspec: unless(/ (?:-fd|d|doc|documentation) |=doc/, "Add `--format documentation`")
};

// src/checks/nightly/init/commands.ts
import { posix as posix3 } from "node:path";

// src/checks/nightly/init/jobs.ts
import { posix } from "node:path";
function textAt(data, key) {
  const value = valueAt(data, key);
  return typeof value === "string" ? value : void 0;
}
var listAt = (data, key) => [valueAt(data, key) ?? []].flat();
var withoutExpressions = (text) => text.replace(/\$\{\{[^}]*\}\}/g, "*").trim();
function workflowOf(path, data, branches) {
  const on = valueAt(data, "on");
  const events = isRecord(on) ? Object.keys(on) : listAt(data, "on");
  const names = (key, branch) => listAt(on, key).some((filter) => new RegExp(`^${wildcard(String(filter))}$`).test(branch));
  const onlyListed = ["push.branches", "push.tags"].some((key) => valueAt(on, key) !== void 0);
  const ignoresOthers = valueAt(on, "push.branches-ignore") !== void 0;
  const takes = (branch) => ignoresOthers ? !names("push.branches-ignore", branch) : !onlyListed || names("push.branches", branch);
  return {
    file: posix.basename(path),
    title: textAt(data, "name") ?? path,
    crons: listAt(on, "schedule").flatMap((entry) => textAt(entry, "cron") ?? []),
    onPush: events.includes("push") && branches.some(takes),
    onDispatch: events.includes("workflow_dispatch")
  };
}
function stepsOf(job, workflow) {
  const usualFolder = [job, workflow].map((one) => textAt(one, "defaults.run.working-directory")).find(Boolean);
  return listAt(job, "steps").flatMap((step) => {
    const run = textAt(step, "run");
    const script = run ?? textAt(step, "with.command") ?? textAt(step, "with.script") ?? textAt(step, "with.run");
    if (script === void 0) return [];
    const unnamed = `Run ${(run ?? textAt(step, "uses") ?? "").trim().split("\n")[0] ?? ""}`;
    const folder = textAt(step, "working-directory") ?? usualFolder ?? ".";
    const name = withoutExpressions(textAt(step, "name") ?? unnamed);
    return { name, script, folder: folder.includes("$") ? "." : posix.join(folder, "."), condition: textAt(step, "if") };
  });
}
function jobsOf(data) {
  const jobs = valueAt(data, "jobs");
  return Object.entries(isRecord(jobs) ? jobs : {}).map(([id, job]) => ({
    id,
    name: withoutExpressions(textAt(job, "name") ?? id),
    condition: textAt(job, "if"),
    steps: stepsOf(job, data),
    calls: textAt(job, "uses")?.replace(/^\.\//, "")
  }));
}
async function findJobs({ files, defaultBranches }) {
  const listed = await files.glob([".github/workflows/*.{yml,yaml}"]);
  const readings = await Promise.all(listed.map((file) => files.read(file, (text) => parseStructured(file.path, text))));
  const parsed = new Map(listed.map(({ path }, at) => [path, readings[at]?.value]));
  return [...parsed].flatMap(([path, data]) => {
    const workflow = workflowOf(path, data, defaultBranches);
    if (!workflow.crons.length && !workflow.onPush) return [];
    return jobsOf(data).flatMap((job) => {
      const called = jobsOf(parsed.get(job.calls ?? ""));
      const inner = called.map((one) => ({
        ...one,
        id: `${job.id} ${one.id}`,
        name: `${job.name}* / ${one.name}`.replace("**", "*")
      }));
      return (inner.length ? inner : [job]).map((one) => ({ ...one, condition: job.condition, workflow }));
    });
  });
}

// src/checks/nightly/init/targets.ts
import { posix as posix2 } from "node:path";
var isOption = (word) => word.startsWith("-") || word.includes("=");
function valueAfter(words, ...options) {
  const at = words.findIndex((word) => options.includes(word));
  return at === -1 ? void 0 : words[at + 1];
}
function withVariables(recipe, file) {
  return recipe.replace(/\$[({](\w+)[)}]|\{\{ ?(\w+) ?\}\}/g, (_, inMake, inJust) => {
    const name = inMake ?? inJust ?? "";
    const usual = ["MAKE", "GO", "CARGO", "PYTEST"].includes(name) ? name.toLowerCase() : void 0;
    return usual ?? new RegExp(`^(?:export )?${name}[ \\t]*[:?]?=[ \\t]*(.*)$`, "m").exec(file)?.[1] ?? `$${name}`;
  });
}
function recipeOf(program, file, target) {
  const rule = new RegExp(
    `^@?${escapeRegExp(target)}(?: [^:\\n]*)?:(?!=)([^#=\\n]*)(?:#.*)?((?:\\n(?:[ \\t].*|#.*|ifn?(?:eq|def).*|else|endif|))*)`,
    "m"
  );
  const [, needs = "", recipe = ""] = rule.exec(file) ?? [];
  return `${needs.trim() && `${program} ${needs}`}
${withVariables(recipe, file).replace(/^[ \t]+[@-]*/gm, "")}`;
}
async function inRecipes([program = "", ...words], from, read) {
  const inner = valueAfter(words, "-C");
  const folder = posix2.join(from, inner ?? ".");
  const names = program === "make" ? ["Makefile", "makefile", "GNUmakefile"] : ["justfile", "Justfile", ".justfile"];
  const file = (await Promise.all(names.map((name) => read(posix2.join(folder, name))))).join("\n");
  return words.filter((word) => !isOption(word) && word !== inner).map((target) => ({ text: recipeOf(program, file, target), folder }));
}
async function inPackageScripts([, ...words], from, read) {
  const inner = valueAfter(words, "--prefix", "--cwd", "--dir", "-C");
  const folder = posix2.join(from, inner ?? ".");
  const name = words.find((word) => !isOption(word) && !["run", "run-script", inner].includes(word));
  if (!name) return [];
  const manifest = await read(posix2.join(folder, "package.json"));
  const scripts = manifest.slice(manifest.indexOf('"scripts"'));
  const script = new RegExp(`"${escapeRegExp(name)}"\\s*:\\s*"((?:[^"\\\\]|\\\\.)*)"`).exec(scripts)?.[1];
  const passedOn = words.slice(words.indexOf(name) + 1).filter((word) => word !== "--");
  return script ? [{ text: [script.replaceAll('\\"', '"'), ...passedOn].join(" "), folder }] : [];
}
async function inTox(words, folder, read) {
  const sections = (await read(posix2.join(folder, "tox.ini"))).split(/^(?=\[)/m);
  const commandsOf2 = (title) => /^commands\s*=(.*(?:\n[ \t].*)*)/m.exec(sections.find((section) => section.startsWith(`[${title}]`)) ?? "")?.[1];
  return (valueAfter(words, "-e") ?? "").split(",").map((name) => ({
    // `{posargs:tests}` is `tests` unless arguments are given.
    text: (commandsOf2(`testenv:${name}`) ?? commandsOf2("testenv") ?? "").replace(/\{posargs:?([^}]*)\}/g, "$1"),
    folder
  }));
}
async function inNox(words, folder, read) {
  const name = valueAfter(words, "-s", "-e", "--session", "--sessions")?.replace(/-[\d.*]+$/, "").replaceAll("-", "_");
  const sessions = (await read(posix2.join(folder, "noxfile.py"))).split(/^def /m);
  const body = sessions.find((session) => session.startsWith(`${name ?? "tests"}(`)) ?? "";
  const calls = Array.from(
    body.matchAll(/session\.run\(([^)]*)\)/g),
    ([, args = ""]) => args.match(/"[^"]*"|'[^']*'/g)?.join(" ")
  );
  return [{ text: calls.join("\n"), folder }];
}
var FOLLOWERS = [
  [/^(?:make|just)$/, inRecipes],
  [/^(?:npm|pnpm|yarn|bun)$/, inPackageScripts],
  [/^tox$/, inTox],
  [/^nox$/, inNox],
  [
    /^[\w./-]+\.(?:ba)?sh$/,
    async ([path = ""], folder, read) => [{ text: await read(posix2.join(folder, path)), folder }]
  ]
];
function follow(words, folder, read) {
  for (const [at, word] of words.entries()) {
    const follower = FOLLOWERS.find(([program]) => program.test(word));
    if (follower) return follower[1](words.slice(at), folder, read);
  }
  return Promise.resolve([]);
}

// src/checks/nightly/init/commands.ts
var MOST_SCRIPTS = 30;
var RUNS_NOTHING = /^(?:echo|printf|chmod|which|cat|cp|ls|git|export)$/;
var WORD = /(?:"[^"\n]*"|'[^'\n]*'|[^\s;&|()"'])+|[;&|\n()]/g;
var IN_SHELL = /\b(?:ba)?sh -\w*c (['"])(.*?)\1/g;
function commandsIn({ text, folder: start }) {
  const joined = withoutExpressions(text).replace(/^[ \t]*#.*/gm, "").replaceAll("\\\n", " ").replace(IN_SHELL, "$2");
  const lines = [[]];
  for (const word of joined.match(WORD) ?? []) {
    if (/^[;&|\n()]$/.test(word)) lines.push([]);
    else lines.at(-1)?.push(word.replace(/["']/g, ""));
  }
  let folder = start;
  return lines.flatMap((words) => {
    const [program = "", target = "."] = words;
    if (program === "cd" && /^[\w./-]+$/.test(target)) folder = posix3.join(folder, target, ".");
    return !program || RUNS_NOTHING.test(program) || words.includes("install") && !/mvn/.test(words.join()) ? [] : [{ words, folder }];
  });
}
async function commandsOf(script, read) {
  const commands = commandsIn(script);
  const seen = /* @__PURE__ */ new Set();
  for (const { words, folder } of commands) {
    for (const inner of await follow(words, folder, read)) {
      if (seen.has(inner.text) || seen.size >= MOST_SCRIPTS) continue;
      seen.add(inner.text);
      for (const command of commandsIn(inner)) commands.push(command);
    }
  }
  return commands;
}

// src/checks/nightly/init/selection.ts
import { posix as posix5 } from "node:path";

// src/checks/nightly/init/pytest-options.ts
import { posix as posix4 } from "node:path";
var SETTINGS = ["pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg"];
var ADDOPTS = /^addopts\s*=[ \t]*(?:\[([^\]]*)\]|"""([^]*?)"""|"(.*)"\s*$|(.*(?:\r?\n[ \t]+.*)*))/m;
var WORD2 = /(?:"[^"]*"|'[^']*'|[^\s,"'])+/g;
async function pytestOptions(folder, read) {
  const texts = await Promise.all(SETTINGS.map((name) => read(posix4.join(folder, name))));
  const options = ADDOPTS.exec(texts.join("\n"))?.slice(1).join("") ?? "";
  const words = options.replace(/#.*/g, "").replaceAll('\\"', '"').match(WORD2) ?? [];
  return words.map((word) => word.replace(/["']/g, ""));
}

// src/checks/nightly/init/upgrade-tests.ts
var UPGRADE_NAME = new RegExp(
  `${USUAL_NAME.source}|(?:storage|data|format|schema).?compat|cross.?version`,
  "i"
);
var OTHER_UPGRADE = /chaos|dependab|renovate|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pre-commit|websockets?|ws|h2c|http\d?|tls|self|plan|billing|subscription|banner|prompt|notice|modal|dialog|pyupgrade|pg_upgrade)(?![a-z])/i;
var TELLTALE = new RegExp(`${UPGRADE_NAME.source}|compat`, "i");
var EARLIER = /(?<![a-z])(?:old(?:er)?|previous|earlier|prior)[ _]?(?:version|release|format|client)|backwards?.?compat|format.?version/i;
var CODE = /\.(?:py|go|rs|java|kt|scala|[cm]?[jt]s|cs|rb)$/;
var HELPER = /(?:^|\/)(?:_[a-z]|conftest|mod\.rs|fixtures?\/|testdata\/)|(?:helpers?|utils?|harness|base)\.\w+$/i;
var STORED = /schema|database|\bdb|sql|state|stor(?:e|age)|persist|disk|snapshot|savepoint|checkpoint|format|alembic/i;
var ABOUT_STATE = new Set(
  "test tests it case e v integration all from previous old legacy release rolling cluster job pipeline cross version update backward backwards compat compatibility schema db database data sql sqlite postgres pg mysql alembic state store storage file format index snapshot persist persistence".split(
    " "
  )
);
var MOST_READ = 200;
var goTestsIn = (text) => Array.from(text.matchAll(/^func (Test(?!Main\()\w+)\(/gm), ([, name = ""]) => name);
function isTest(path) {
  if (!CODE.test(path) || isForeign(path) || HELPER.test(path)) return false;
  return isTestFile(path) || path.endsWith(".rs") && isInTestFolder(path);
}
function telltaleOf(path) {
  const folder = /(?:^|\/)(?:tests?|spec|e2e|integration)\/([^/]+)\/[^/]+$/.exec(path)?.[1] ?? "";
  return [stemOf(path), folder].find((name) => TELLTALE.test(name));
}
function isAboutState(path, text) {
  const name = telltaleOf(path) ?? "";
  if (/savepoint/i.test(name) || /flink/i.test(text)) return /flink/i.test(text);
  if (!UPGRADE_NAME.test(name) && !(EARLIER.test(text) && STORED.test(text))) return false;
  const namesTheStore = wordsOf(name).every(
    (word) => UPGRADE_NAME.test(word) || ABOUT_STATE.has(word) || /^\d/.test(word)
  );
  const standsApart = isInTestFolder(path) && !/websocket|download|\b101\b/i.test(text);
  return namesTheStore && (STORED.test(text) || standsApart);
}
async function findUpgradeTests({ paths, read }) {
  const named = paths.filter(
    (path) => TELLTALE.test(path) && isTest(path) && telltaleOf(path) && !OTHER_UPGRADE.test(path)
  );
  const isPlain = (path) => UPGRADE_NAME.test((telltaleOf(path) ?? "").replace(/migrat/gi, ""));
  const plainFirst = named.sort((a, b) => Number(isPlain(b)) - Number(isPlain(a))).slice(0, MOST_READ);
  const describe = async (path) => {
    const text = await read(path);
    return { path, text, plain: isPlain(path), sure: isAboutState(path, text) };
  };
  const hasNames = ({ path, text }) => !path.endsWith(".go") || goTestsIn(text).length > 0;
  const isLikely = ({ path, sure }) => sure || UPGRADE_NAME.test(path);
  return (await Promise.all(plainFirst.map(describe))).filter(hasNames).filter(isLikely);
}

// src/checks/nightly/init/selection.ts
function valuesOf(words, option) {
  return words.flatMap((word, at) => {
    const [name = "", ...inline] = word.split("=");
    if (!option.test(name)) return [];
    return inline.length ? inline.join("=") : words[at + 1] ?? [];
  });
}
function holds(expression, has) {
  const isTrue = (term) => term.startsWith("not ") ? !has(term.slice(4).trim()) : has(term);
  return expression.replace(/[()]/g, "").split(" or ").some((option) => option.split(" and ").every((term) => isTrue(term.trim())));
}
var mentions = (filter, { path, text }) => filter.includes("$") || (filter.match(/\w{3,}/g) ?? [""]).some((word) => `${path}
${text}`.includes(word));
function pytestSelects(words, test) {
  const isMarked = (name) => new RegExp(`\\bmark\\.${name.replace(/\W/g, "")}\\b`).test(test.text);
  return (
    // A later `-m` replaces an earlier one.
    valuesOf(words, /^-m$/).slice(-1).every((expression) => holds(expression, isMarked)) && valuesOf(words, /^-k$/).every((expression) => holds(expression, (name) => mentions(name, test))) && !valuesOf(words, /^--(?:ignore|ignore-glob|deselect)$/).some(
      (ignored) => test.path.includes(posix5.join(ignored, "."))
    )
  );
}
function goSelects(words, test) {
  const needed = /^\/\/go:build (\w+)$/m.exec(test.text)?.[1];
  const hasTag = !needed || [
    "linux",
    "unix",
    "cgo",
    ...valuesOf(words, /^--?tags$/).join().split(/\W/)
  ].includes(needed);
  const isTooLong = words.includes("-short") && test.text.includes("testing.Short()");
  const functions = goTestsIn(test.text);
  const picks = (filter) => (filter.match(/\w+/g) ?? []).some((part) => functions.some((name) => name.includes(part)));
  return hasTag && !isTooLong && valuesOf(words, /^--?run$/).every(picks);
}
function cargoFiltersIn(words, test) {
  const isValue = (at) => /^-(?!-$|-release|-lib|-workspace|-all|-locked|-verbose|-nocapture|-ignored)/.test(words[at - 1] ?? "");
  const filters = words.filter((word, at) => /^[\w:]+$/.test(word) && !isValue(at));
  if (words.includes("--ignored") && !test.text.includes("#[ignore")) return false;
  return !filters.length || filters.some((filter) => mentions(filter, test));
}
function cargoSelects(words, test) {
  const { path, text } = test;
  if (!cargoFiltersIn(words, test)) return false;
  const targets = valuesOf(words, /^--test$/);
  if (targets.length) return targets.some((target) => target === "*" || path.includes(`tests/${target}`));
  const crates = valuesOf(words, /^(?:-p|--package)$/);
  const isInRootCrate = /^(?:tests|src)\//.test(path);
  const isNamed = (crate) => path.split("/").includes(crate) || isInRootCrate && text.includes(crate.replaceAll("-", "_"));
  const skipsIt = words.some(
    (word) => /^--(?:doc|no-run|bins|benches)$/.test(word) || word === "--lib" && !path.includes("src/")
  );
  return !skipsIt && (!crates.length || crates.some(isNamed));
}
function jvmSelects(words, test) {
  if (words.some((word) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(word))) return false;
  if (valuesOf(words, /^-x$/).includes("test") || test.path.includes("/androidTest/") !== words.some((word) => /connected/.test(word)))
    return false;
  return valuesOf(words, /^(?:--tests|-D(?:it\.)?test)$/).every(
    (filter) => filter.split(/[^\w]+/).some((part) => part && stemOf(test.path).includes(part))
  );
}
var GO = { files: /_test\.go$/, options: /^--?(?:coverpkg|run|tags)$/, selects: goSelects };
var RUNNERS = [
  {
    command: /(?:^|[ /])py\.?test(?= |$)/,
    files: /\.py$/,
    options: /^(?:-[cmknpo]|--(?:cov|ignore|deselect|rootdir)[^=\s]*)$/,
    selects: pytestSelects,
    advice: ADVICE.pytest,
    settings: pytestOptions
  },
  {
    command: /-m unittest(?: discover)?|manage\.py test\b/,
    files: /\.py$/,
    advice: ADVICE.unittest
  },
  { ...GO, command: /(?:^|[ /])gotestsum(?= |$)/, advice: ADVICE.gotestsum },
  { ...GO, command: /(?:^|[ /])go test(?= |$)/, advice: ADVICE.go },
  {
    command: /\bcargo (?:\+\S+ )?(?:test|nextest run)(?= |$)/,
    files: /\.rs$/,
    options: /^-/,
    selects: cargoSelects,
    advice: ADVICE.quietable
  },
  {
    command: /(?:^|[ /])(?:jest|vitest)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-[cr]|--(?:config|require|import|exclude))$/,
    advice: ADVICE.javascript
  },
  {
    command: /\bplaywright test(?= |$)/,
    files: /(?:e2e|playwright).*\.[cm]?[jt]s$/,
    options: /^(?:-c|--config)$/,
    advice: ADVICE.playwright
  },
  {
    command: /(?:^|[ /])(?:mocha|(?:node|tsx) (?:\S+ )*--test)(?= |$)/,
    files: /\.[cm]?[jt]s$/,
    options: /^(?:-r|--(?:config|require|import|exclude))$/,
    showsTitles: true,
    advice: ADVICE.javascript
  },
  {
    command: /(?:^|[ /])mvnw?(?=.* (?:test|verify|install|package)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    options: /^-[sf]$/,
    advice: ADVICE.quietable,
    selects: jvmSelects
  },
  {
    command: /(?:^|[ /])gradlew?(?=.*[ :](?:\w*[tT]est|\w*[cC]heck|build)(?: |$))/,
    files: /\.(?:java|kt|scala)$/,
    selects: jvmSelects,
    advice: ADVICE.gradle
  },
  {
    command: /\bdotnet test(?= |$)/,
    files: /\.cs$/,
    options: /^-/,
    selects: (words, test) => valuesOf(words, /^--filter$/).every((filter) => filter.includes("!") || mentions(filter, test)),
    advice: ADVICE.dotnet
  },
  {
    command: /(?:^|[ /])rspec(?= |$)/,
    files: /\.rb$/,
    showsTitles: true,
    advice: ADVICE.rspec
  }
];
async function testRunsOf({ words, folder }, read) {
  const line = words.join(" ");
  for (const runner of RUNNERS) {
    const found = runner.command.exec(line);
    if (!found) continue;
    const given = words.slice(line.slice(0, found.index + found[0].length).split(" ").length);
    return [{ runner, folder, words: [...await runner.settings?.(folder, read) ?? [], ...given] }];
  }
  return [];
}
var GO_MODULE = /^\w+\.\w+\/[^/]+\/[^/]+\//;
function placesOf({ words, folder, runner }, exists) {
  const given = words.filter((word, at) => !word.startsWith("-") && !runner.options?.test(words[at - 1] ?? ""));
  const paths = given.map(
    (word) => posix5.join(folder, word.replace(GO_MODULE, "").replace(/\/?\.\.\.$|::.*|[^/]*\.(?:csproj|sln)$/, ""), ".")
  );
  const places = paths.filter((path) => exists(path) || isGlob(path) && /^[^$]*\/[^$]*$/.test(path));
  return places.length ? places : [folder];
}
function takesIn(run, test, exists) {
  const { runner, words } = run;
  const holdsIt = (place) => place === test.path || isInside(test.path, place) || isGlob(place) && compileGlob(place).regex.test(test.path);
  return runner.files.test(test.path) && placesOf(run, exists).some(holdsIt) && (runner.selects?.(words, test) ?? true);
}

// src/checks/nightly/init/candidates.ts
var SAYS_TEST = /test|e2e|compat/i;
var RUNS_OWN_CODE = /^\.\/|\.(?:sh|bash|py|[cm]?js|ts|rb)$|^(?:make|just|task|mage)$/;
var PICKS_ELSEWHERE = /^(?:\*$|\$\{?(?:\w*(?:PKGS?|PACKAGES|FILES|TESTS|SHARD\w*)\b|$)|--(?:shard|splits|partition|config|project)\b|-pl$)/i;
var OTHER_JOB = /chaos|dependab|renovate|fuzz|bench|mutation|canary/i;
var MAYBE_UPGRADE = /compat(?:ibility)?.?test|(?:update|downgrade).?test/i;
var OTHER_STEP = /chaos|^(?:install|set ?up|download)\b(?!.*\b(?:and|&) )/i;
var CHORE = /\b(?:install|set ?up|build|prepare|download|upload|clean|tear ?down|dump|collect|logs?|report|start|stop|wait|lint)/i;
var ONLY_ON_REQUEST = /^[^|]*(?:event_name\s*==\s*'(?:pull_request|workflow_dispatch)|refs\/tags|event\.pull_request\.labels)[^|]*$/;
var isDataflow = ({ id, name }) => id.split(" ").includes(NIGHTLY_JOB) || name.toLowerCase() === NIGHTLY_JOB;
function namesUpgradeTest(name) {
  const prepares = /^(?:run |apply )?(?:migrate|upgrade) (?!.*tests?$)|\btest (?:db|database)\b/i.test(name);
  return UPGRADE_NAME.test(name) && SAYS_TEST.test(name) && !OTHER_UPGRADE.test(name) && !prepares;
}
function isUpgradeJob({ id, name, workflow }) {
  const all = [id, name, workflow.title, workflow.file].join(" ");
  const saysUpgrade = UPGRADE_NAME.test(`${id} ${name}`) || /update/i.test(`${id} ${name}`) && /downgrade/i.test(all) || namesUpgradeTest(workflow.title) && SAYS_TEST.test(`${id} ${name}`);
  return saysUpgrade && SAYS_TEST.test(all.replace(/latest/gi, "")) && !OTHER_UPGRADE.test(all);
}
var callsUpgradeTest = ({ words }) => words.some(
  (word, at) => /^[\w.][\w./:-]*$/.test(word) && namesUpgradeTest(word) && !/^--(?:.*group|extra|with|ignore|ignore-glob|deselect|exclude)$/.test(words[at - 1] ?? "")
);
async function candidatesIn(job, tests, project, exists) {
  const isKnown = isDataflow(job) || isUpgradeJob(job);
  const isItsJob = isKnown || MAYBE_UPGRADE.test(`${job.id} ${job.name}`);
  const assumed = isDataflow(job) ? tests.filter(({ plain, sure }) => plain && sure) : [];
  const ofStep = async (step) => {
    const own = await commandsOf({ text: step.script, folder: step.folder }, () => Promise.resolve(""));
    const commands = await commandsOf({ text: step.script, folder: step.folder }, project.read);
    const isItsStep = namesUpgradeTest(step.name) || own.some(callsUpgradeTest);
    const dedicated = isItsJob || isItsStep;
    const runs = (await Promise.all(commands.map((command) => testRunsOf(command, project.read)))).flat();
    const branches = runs.length > 1 && step.script.includes("matrix.");
    const found2 = runs.map((run) => {
      const isHandedVariables = run.words.includes("$@") && step.script.includes("$");
      const unsure = !dedicated && (branches || isHandedVariables || run.words.some((word) => PICKS_ELSEWHERE.test(word)));
      return {
        job,
        step,
        run,
        dedicated,
        unsure,
        tests: tests.filter((test) => (test.sure || dedicated) && takesIn(run, test, exists))
      };
    });
    if (runs.length) return found2.filter((one) => one.tests.length || dedicated);
    const runsScript = own.some(({ words }) => words.slice(0, 3).some((word) => RUNS_OWN_CODE.test(word)));
    const isTheTest = isItsStep || isItsJob && (runsScript || SAYS_TEST.test(step.name));
    return isTheTest && !CHORE.test(step.name.replace(/^Run .*\/.*/, "")) ? [{ job, step, dedicated, tests: assumed }] : [];
  };
  const steps = job.steps.filter(
    ({ name, condition = "" }) => !ONLY_ON_REQUEST.test(condition) && !OTHER_STEP.test(name)
  );
  const found = (await Promise.all(steps.map(ofStep))).flat().reverse();
  const withDoubt = (one) => {
    const isGuess = isItsJob && !isKnown && !one.tests.some(({ sure }) => sure) && !namesUpgradeTest(one.step?.name ?? "");
    const skipsLegs = one.step?.condition?.includes("matrix.");
    return isGuess || skipsLegs ? { ...one, unsure: true } : one;
  };
  return found.length || !isDataflow(job) ? found.map(withDoubt) : [{ job, dedicated: true, tests: assumed }];
}
var MERITS = [
  ({ unsure }) => !unsure,
  ({ job }) => isDataflow(job) && job.workflow.crons.length > 0,
  ({ dedicated, tests }) => dedicated || tests.some(({ plain }) => plain),
  ({ job }) => job.workflow.crons.length > 0,
  ({ dedicated }) => dedicated,
  ({ tests }) => tests.some(({ plain }) => plain),
  ({ tests }) => tests.length > 0,
  ({ step }) => namesUpgradeTest(step?.name ?? ""),
  ({ run }) => run !== void 0,
  ({ step }) => step?.condition === void 0,
  ({ job }) => job.condition === void 0,
  ({ job }) => !/coverage|windows|macos|miri|sanitiz|[at]san\b|ubsan|race|msrv|beta|nightly-/i.test(
    `${job.name} ${job.workflow.file}`
  )
];
async function findNightly(project) {
  const [jobs, tests] = await Promise.all([findJobs(project), findUpgradeTests(project)]);
  const exists = memo(
    (place) => place === "." || project.paths.some((path) => path === place || path.startsWith(`${place}/`))
  );
  const eligible = jobs.filter(
    ({ id, name, workflow, condition = "" }) => !ONLY_ON_REQUEST.test(condition) && !OTHER_JOB.test(`${id} ${name} ${workflow.title} ${workflow.file}`)
  );
  const candidates = await Promise.all(eligible.map((job) => candidatesIn(job, tests, project, exists)));
  return { best: bestFirst(candidates.flat(), MERITS)[0], tests: tests.filter(({ sure }) => sure) };
}

// src/checks/nightly/init/keys.ts
var MOST_NAMES = 3;
var TITLE = /\b(?:describe|suite|test|it)[( ]\s*(["'])([^"'\n]{1,80})\1/g;
function namesOf({ path, text }, showsTitles) {
  if (!showsTitles && !path.endsWith(".go")) return [telltaleOf(path) ?? ""];
  const all = showsTitles ? Array.from(text.matchAll(TITLE), ([, , title = ""]) => title) : goTestsIn(text);
  const telling = all.filter((name) => UPGRADE_NAME.test(name));
  return telling.length ? telling : all;
}
function patternFor(tests, showsTitles) {
  const best = tests.some(({ plain }) => plain) ? tests.filter(({ plain }) => plain) : tests;
  const names = unique(best.flatMap((test) => namesOf(test, showsTitles))).sort((a, b) => a.length - b.length);
  const needed = names.filter((name) => !names.some((other) => other !== name && name.includes(other)));
  return needed.slice(0, MOST_NAMES).map(escapeRegExp).join("|") || void 0;
}
function testsOf(candidate) {
  const { job, run, tests } = candidate;
  if (isScript(candidate)) return void 0;
  if (tests.length) return patternFor(tests, run?.runner.showsTitles);
  if (!run) return void 0;
  const picked = run.words.find(
    (word, at) => UPGRADE_NAME.test(word) && /^[\w./-]+$/.test(word) && run.words[at - 1] !== "-m"
  );
  const name = picked?.split("/").map(stemOf).findLast((part) => UPGRADE_NAME.test(part));
  if (name) return run.runner.showsTitles || name.startsWith("-") ? void 0 : name;
  return isDataflow(job) ? void 0 : false;
}
function isScript({ job, step, run }) {
  return step !== void 0 && !run && (!isDataflow(job) || /\.(?:sh|bash|py)\b/.test(step.script));
}
function eventsOf({ job, step }) {
  const { crons, onPush, onDispatch } = job.workflow;
  const condition = `${job.condition ?? ""} ${step?.condition ?? ""}`;
  const onlyScheduled = /==\s*'schedule'|!=\s*'push'/.test(condition) && !/==\s*'push'/.test(condition);
  if (!onPush || crons.length > 0 && onlyScheduled) return void 0;
  const scheduled = crons.length > 0 && !/!=\s*'schedule'/.test(condition);
  return [...scheduled ? ["schedule"] : [], "push", ...onDispatch ? ["workflow_dispatch"] : []];
}
function daysBetweenRuns(cron) {
  const [, , day = "*", , weekday = "*"] = cron.trim().split(/\s+/);
  if (day !== "*") return Number(/^\*\/(\d+)$/.exec(day)?.[1] ?? 31);
  if (weekday === "*") return 1;
  return /^(?:1-5|mon-fri)$/i.test(weekday) ? 3 : 7;
}
function maxAgeHours(crons) {
  const days = Math.min(...crons.map(daysBetweenRuns));
  return days === 1 ? void 0 : (days + 1) * 24;
}
function keysOf(candidate) {
  const { job, step } = candidate;
  const events = eventsOf(candidate);
  return {
    workflow: job.workflow.file,
    job: job.name,
    step: step?.name,
    events,
    "max-age-hours": events ? void 0 : maxAgeHours(job.workflow.crons),
    tests: testsOf(candidate),
    results: isScript(candidate) ? "none" : void 0
  };
}

// src/checks/nightly/init.ts
var WAIT_MINUTES = 30;
var EXAMPLE = { path: ["nightly"], value: { workflow: "nightly.yml", job: "upgrade", tests: "test_upgrade" } };
async function printsLabel({ search }) {
  const pattern = String.raw`SELF-UPDATE \(BOOTSTRAP\)|\[CROSS-VERSION\]`;
  return (await search({ pattern, extensions: [...SOURCE_EXTENSIONS, "sh"], among: (path) => !isForeign(path) })).length > 0;
}
function doubtsOf({ job, step, run }, hasLabel) {
  const where = `The step ${quote(step?.name ?? job.name)}`;
  const advice = run?.runner.advice(run.words);
  const hidesLabel = hasLabel && run?.runner.files.test(".py") && !run.words.some((word) => word === "-s" || showsPassedOutput(word));
  const texts = [
    advice && `${where} may prove nothing yet: its log must name the tests that really ran. ${advice}.`,
    hidesLabel && !advice && `${where} hides the label of a test that passes. Add \`-rA\` to pytest.`,
    job.condition?.includes(".outputs.") && `The job ${quote(job.name)} runs only if another job says so. A release is blocked if its last run skipped it.`
  ];
  return texts.flatMap((text) => text ? [{ text }] : []);
}
function withoutNightly(doubts) {
  const comment = "No upgrade test was found. Name it so: nightly: { workflow: nightly.yml, job: upgrade }";
  return {
    says: ["no job that runs an upgrade test, so no upgrade will be proven"],
    settings: [{ path: ["nightly"], value: false, comment }],
    doubts,
    example: EXAMPLE
  };
}
function doubtsAbout(tests, likely) {
  const paths = quoteAll(
    (likely?.tests ?? tests).map(({ path }) => path),
    2
  );
  if (likely) {
    const text2 = `The job ${quote(likely.job.name)} may run ${paths || "an upgrade test"}. If each of its legs does, replace \`nightly\` with:`;
    return [{ text: text2, add: { path: ["nightly"], value: keysOf(likely) } }];
  }
  const text = `${paths} may test upgrades, but no job was seen to run that on a schedule or a push. If one does, name it so:`;
  return tests.length ? [{ text, add: { ...EXAMPLE, value: { ...EXAMPLE.value, tests: patternFor(tests) } } }] : [];
}
var discover = async (project) => {
  const { best, tests } = await findNightly(project);
  if (!best || best.unsure) return withoutNightly(doubtsAbout(tests, best));
  const { name, workflow } = best.job;
  const hasLabel = await printsLabel(project);
  const keys = keysOf(best);
  const covers = project.packageFolders.length ? project.packageFolders.map(escapeGlob) : void 0;
  const value = { ...keys, "require-label": hasLabel || void 0, covers };
  const onPush = keys.events?.includes("push");
  const proof = keys.tests ? `, for ${quote(keys.tests)}` : "";
  return {
    says: [`the job ${quote(name)} of ${quote(workflow.file)}, ${onPush ? "on each push" : "on a schedule"}${proof}`],
    settings: [
      { path: ["nightly"], value, comment: "The upgrade test, which must have passed on the code that is released." }
    ],
    doubts: doubtsOf(best, hasLabel),
    guards: true,
    workflow: { after: workflow.title, inputs: onPush ? { "wait-minutes": WAIT_MINUTES } : {} }
  };
};
export {
  discover
};
