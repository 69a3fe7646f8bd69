#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  debugLog,
  parseArguments,
  print,
  printError,
  usageError
} from "./chunks/cli-terminal.js";
import {
  errorReport
} from "./chunks/checks-unjudged.js";
import "./chunks/checks-index.js";
import "./chunks/checks-migrations-rules-squash.js";
import "./chunks/test-output-runners-node-test.js";
import "./chunks/checks-upgrade-codes.js";
import "./chunks/checks-migrations-folders-match.js";
import "./chunks/source-template.js";
import "./chunks/repository-snapshot.js";
import "./chunks/checks-surfaces-names.js";
import "./chunks/source-pattern.js";
import "./chunks/format-version.js";
import "./chunks/source-constants-definitions.js";
import "./chunks/pairing.js";
import "./chunks/source-lexer-indentation.js";
import {
  exit
} from "./chunks/exit.js";
import "./chunks/report-terminal.js";
import {
  toJson
} from "./chunks/repository-repository.js";
import "./chunks/zod-v4-mini-schemas.js";
import "./chunks/clock.js";
import "./chunks/glob.js";
import "./chunks/checks-protos-reader-model.js";
import "./chunks/source-structured.js";
import "./chunks/checks-migrations-edits-text.js";
import "./chunks/source-structured-parsers.js";
import "./chunks/source-source.js";
import "./chunks/source-lexer-tokens.js";
import "./chunks/source-lexer-scan.js";
import "./chunks/source-languages-index.js";
import "./chunks/source-text-builder.js";
import "./chunks/limits.js";
import "./chunks/async.js";
import "./chunks/collections.js";
import "./chunks/errors.js";
import {
  nearest,
  quote
} from "./chunks/text.js";
import "./chunks/runtime.js";

// package.json
var package_default = {
  name: "release-gate",
  version: "1.0.0",
  description: "Proves that the nightly upgrade test ran and passed, and that a release keeps its promises about stored state, or blocks the tag.",
  keywords: [
    "github-action",
    "release",
    "semver",
    "migration",
    "protobuf",
    "changelog"
  ],
  license: "MIT",
  type: "module",
  engines: {
    node: ">=20.15"
  },
  bin: {
    "release-gate": "dist/cli.js"
  },
  files: [
    "dist/cli.js",
    "dist/chunks",
    "dist/licenses.txt",
    "policy.schema.json"
  ],
  scripts: {
    bundle: "node scripts/bundle.js",
    test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
    "test:postgres": "npm test -- --testMatch '**/__tests__/postgres/*.ts'",
    lint: "eslint . && prettier --check .",
    format: "prettier --write --log-level warn .",
    typecheck: "tsc",
    demo: "node scripts/demo.js",
    mutate: "scripts/mutate.sh",
    bench: "node scripts/bench.js"
  },
  devDependencies: {
    "@bufbuild/buf": "^1.76.0",
    "@eslint/js": "^10.0.1",
    "@octokit/graphql-schema": "^16.0.0",
    "@stryker-mutator/core": "^9.6.1",
    "@stryker-mutator/mocha-runner": "^9.6.1",
    "@types/js-yaml": "^4.0.9",
    "@types/node": "^20.19.43",
    "@types/pg": "^8.23.1",
    "@types/picomatch": "^4.0.3",
    "@types/semver": "^7.8.0",
    ajv: "^8.21.0",
    esbuild: "^0.28.2",
    eslint: "^10.17.0",
    expect: "^30.5.2",
    "fast-check": "^4.11.1",
    globals: "^17.15.1",
    jest: "^30.5.2",
    "jest-each": "^30.5.2",
    "markdown-it": "^15.2.2",
    mocha: "^11.8.0",
    prettier: "^3.10.3",
    selfsigned: "^5.5.0",
    typescript: "~6.0.3",
    "typescript-eslint": "^8.79.0"
  },
  dependencies: {
    "@actions/core": "^3.0.1",
    "@actions/github": "^9.1.1",
    "@actions/http-client": "^4.0.1",
    "@octokit/rest": "^22.0.1",
    "@sqlite.org/sqlite-wasm": "3.55.0-build1",
    fflate: "^0.8.4",
    "js-yaml": "^4.4.0",
    pg: "^8.23.1",
    picomatch: "^4.0.7",
    saxes: "^6.0.0",
    semver: "^7.8.6",
    "smol-toml": "^1.9.1",
    undici: "^6.29.2",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};

// src/cli/run.ts
var HELP = `Proves that a release keeps its promises about stored state.

Usage:
  release-gate check [TAG]   Judge a release before you push its tag. Without TAG, the
                             changelog's new version; with none, a preview of this commit.
  release-gate waive [TAG] --reason TEXT
                             Add waivers for what blocks now to the policy in the work tree.
  release-gate upgrade       Make state with the previous release, and open it with this commit.
  release-gate init [--yes]  Write a policy and a workflow from what this repository holds.
  release-gate audit         Show what the gate would have said of each past release.

Flags of check and waive:
  --ref REF                  The commit to judge (default: the tag's, else HEAD)
  --repo OWNER/NAME          The repository on GitHub (default: the remote origin)
  --offline                  Leave out the nightly, and use no network
  --previous-tag TAG         Compare with this release; none for a first release
  --notes TEXT               This release's notes, in place of the changelog
  --notes-file FILE          The same, from a file
  --wait-minutes N           Wait for a nightly job that is still running
  --start-nightly            Start the nightly on this commit if only that is missing

Flags of upgrade, as for check:
  --ref, --repo, --offline, --previous-tag, --config, --json, --debug

Flags of init:
  --yes                      Write the files without asking
  --tag-prefix PREFIX        The tags to guard, such as core-v (default: the likeliest)
  --nightly-job NAME         Your upgrade test. The other --nightly flags below narrow it
  --nightly-results none     The step's success is the proof, as for a plain script
  --offline, --repo          As for check. With a token, init reads that job's last run

Flag of audit:
  --from TAG                 Start at this release

Flags of check, waive and audit:
  --config FILE              A local policy (default: the commit's .github/release-gate.yml)
  --json                     Print the report as JSON
  --debug                    Print the stack of an error
  --schema-file FILE, --schema-symbol NAME, --changelog FILE, --nightly-workflow FILE,
  --nightly-job NAME, --nightly-step NAME, --nightly-tests REGEX, --nightly-branch NAME
                             As the action's inputs

The token is GH_TOKEN, GITHUB_TOKEN or that of \`gh auth token\`. GITHUB_API_URL names another
server. Nothing is fetched, and only --start-nightly writes to GitHub.

Exit codes: 0 pass, 1 block, 2 could not check.
`;
var COMMANDS = /* @__PURE__ */ new Map([
  ["check", () => import("./chunks/cli-check.lazy.js")],
  ["waive", () => import("./chunks/cli-waive.lazy.js")],
  ["upgrade", () => import("./chunks/cli-upgrade.lazy.js")],
  ["init", () => import("./chunks/cli-init.lazy.js")],
  ["audit", () => import("./chunks/cli-audit.lazy.js")]
]);
async function dispatch([name = "", ...rest]) {
  const load = COMMANDS.get(name);
  if (!name) throw usageError("Name a command: `check`, `waive`, `upgrade`, `init` or `audit`.");
  if (!load)
    throw usageError(
      `There is no command ${quote(name)}.`,
      name.startsWith("-") ? void 0 : `Did you mean ${quote(nearest(name, [...COMMANDS.keys()]))}?`
    );
  const command = await load();
  return command.run(parseArguments(rest, command.grammar));
}
async function runCli(args) {
  const asks = (...flags) => args.some((arg) => flags.includes(arg));
  const help = asks("--help", "-h") || args[0] === "help";
  if (help || asks("--version", "-V")) {
    print(help ? HELP : `${package_default.version}
`);
    return 0;
  }
  const {
    verdict,
    findings = [],
    notices = []
  } = await dispatch(args).catch((thrown) => {
    debugLog({ has: (flag) => asks(`--${flag}`) })(thrown);
    const report = errorReport(thrown, {});
    if (asks("--json")) print(toJson(report));
    return report;
  });
  const [cause] = verdict === "error" ? findings : [];
  if (cause) printError([cause.message, cause.fix, ...notices.map(({ text }) => text)].join(" "));
  return { pass: 0, block: 1, error: 2 }[verdict];
}

// src/cli/main.ts
process.exitCode = 2;
process.stdout.on("error", () => void 0);
await exit(await runCli(process.argv.slice(2)));
