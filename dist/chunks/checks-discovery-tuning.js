import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  nextVersion
} from "./checks-scope.js";
import {
  isRecord
} from "./collections.js";
import {
  quote
} from "./async.js";

// src/checks/discovery/tuning.ts
async function firstHaving(releases, has) {
  let [low, high] = [0, releases.length];
  while (low < high) {
    const middle = high === releases.length ? high - 1 : Math.floor((low + high) / 2);
    const release = releases[middle];
    if (release && await has(release)) high = middle;
    else low = middle + 1;
  }
  const without = releases[low - 1];
  return without && (releases[low]?.version.text ?? nextVersion(without.version, "patch"));
}
async function whyUnreadable(project, policy, release) {
  const { findings } = await project.judge(policy, { release });
  return findings.find(({ code }) => /^error\.|\.(?:unreadable|missing)$/.test(code));
}
var firstReadable = (project, policy) => firstHaving(project.releases, async (release) => !await whyUnreadable(project, policy, release));
function entriesOf(section) {
  return Object.entries(isRecord(section) ? section : {}).filter(
    (entry) => isRecord(entry[1])
  );
}
var leftOut = (setting, fault) => ({
  settings: [{ path: setting.path, value: void 0 }],
  choices: [],
  doubts: [
    {
      text: `${quote(setting.path.at(-1) ?? "")} is left out. ${fault.message} Once that is mended, add:`,
      add: setting
    }
  ]
});
var joinTunings = (tunings) => ({
  settings: tunings.flatMap(({ settings }) => settings),
  choices: tunings.flatMap(({ choices }) => choices),
  doubts: tunings.flatMap(({ doubts }) => doubts)
});
function judgeLast({ releases, judge }, most, policy, withNotes = false) {
  const last = releases.slice(-most - 1);
  return Promise.all(last.slice(1).map((release, at) => judge(policy, { release, previous: last[at], withNotes })));
}

export {
  firstHaving,
  whyUnreadable,
  firstReadable,
  entriesOf,
  leftOut,
  joinTunings,
  judgeLast
};
