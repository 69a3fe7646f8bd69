import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  entriesOf,
  firstReadable,
  joinTunings,
  leftOut,
  whyUnreadable
} from "./checks-discovery-tuning.js";
import {
  codesOf
} from "./report-report.js";
import {
  findVersionedFormats
} from "./checks-formats-init-versions.js";
import "./checks-discovery-paths.js";
import "./checks-values.js";
import {
  bumpBetween,
  isBelow,
  satisfies
} from "./checks-scope.js";
import "./readers-locate.js";
import "./readers-structured.js";
import "./readers-pattern.js";
import "./limits.js";
import "./format-version.js";
import "./readers-source.js";
import "./collections.js";
import {
  count,
  quote,
  quoteAll
} from "./async.js";
import "./runtime.js";

// src/checks/formats/init/tune.ts
var MOST_RELEASES = 40;
var MOST_MIGRATIONS = 3;
async function lastMigrations(project, policy, since) {
  const [newest, ...earlier] = project.releases.filter((one) => !isBelow(one, since)).slice(-MOST_RELEASES).reverse();
  const steps = [];
  let release = newest;
  for (const previous of earlier) {
    if (!release || steps.length === MOST_MIGRATIONS) break;
    if ((await project.judge(policy, { release, previous })).migrationRelease) steps.push({ release, previous });
    release = previous;
  }
  return steps;
}
async function chooseNeeds(project, policy, steps) {
  const tags = (some) => quoteAll(some.map(({ release }) => release.tag).reverse());
  if (!steps.length) return { needs: "breaking", why: "no recent release migrated it, so the default stands" };
  const patches = steps.filter(
    ({ release, previous }) => !satisfies(bumpBetween(previous.version, release.version), "minor")
  );
  if (patches.length) return { needs: "nothing", why: `a patch release migrated it (${tags(patches)})` };
  const reports = await Promise.all(steps.map((step) => project.judge(policy, { ...step, withNotes: true })));
  const silent = steps.filter(
    (_, at) => reports[at] && codesOf(reports[at], "block").some((code) => /^(?:changelog|error)\./.test(code))
  );
  if (silent.length) return { needs: "minor", why: `${tags(silent)} migrated it with no breaking entry in a changelog` };
  return { needs: "breaking", why: `${tags(steps)} migrated it with that bump and a breaking entry` };
}
async function tuneFormat(project, draft, name, spec) {
  const path = ["formats", name];
  const alone = { changelog: draft.changelog, formats: { [name]: spec } };
  const fault = await whyUnreadable(project, alone);
  if (fault) return leftOut({ path, value: spec }, fault);
  const since = await firstReadable(project, alone);
  const tuning = { settings: [], choices: [], doubts: [] };
  if (spec.version ?? spec.migrations) {
    const { needs, why } = await chooseNeeds(project, alone, await lastMigrations(project, alone, since));
    tuning.settings.push({ path: [...path, "needs"], value: needs });
    tuning.choices.push(`${quote(name)} has ${quote(`needs: ${needs}`)}: ${why}.`);
  }
  if (since) {
    tuning.settings.push({ path: [...path, "since"], value: since });
    tuning.choices.push(`${quote(name)} has ${quote(`since: ${since}`)}: earlier releases did not have it there.`);
  }
  return tuning;
}
async function tuneFormats(project, draft) {
  return joinTunings(
    await Promise.all(entriesOf(draft.formats).map(([name, spec]) => tuneFormat(project, draft, name, spec)))
  );
}

// src/checks/formats/init.ts
var MOST_DOUBTS = 3;
var describe = ({ label, value, path }) => `${label} is ${value} in ${quote(path)}`;
var settingOf = ({ name, path, formerPath, way }) => ({
  path: ["formats", name, "version"],
  value: { file: formerPath ? [path, formerPath] : path, ...way }
});
function doubtsOf(unsure) {
  const shown = unsure.slice(0, MOST_DOUBTS).map((format) => ({
    text: `${describe(format)}. If that is the version of something stored, add:`,
    add: settingOf(format)
  }));
  const more = unsure.length - shown.length;
  return more ? [...shown, { text: `There ${more === 1 ? "is" : "are"} ${count(more, "more such constant")}.` }] : shown;
}
var discover = async (project) => {
  const { formats, unsure } = await findVersionedFormats(project);
  return {
    says: formats.length ? formats.map(describe) : ["no version constant such as `SCHEMA_VERSION`"],
    settings: formats.map(settingOf),
    doubts: doubtsOf(unsure),
    guards: formats.length > 0,
    example: { path: ["formats", "state"], value: { version: { file: "src/state.py", symbol: "SCHEMA_VERSION" } } },
    tune: (draft) => tuneFormats(project, draft)
  };
};
export {
  discover
};
