import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  NoVerdict
} from "./upgrade-session.js";
import {
  finding
} from "./checks-upgrade-codes.js";
import {
  limiter
} from "./async.js";
import {
  messageOf
} from "./errors.js";
import {
  quote
} from "./text.js";

// src/upgrade/failures.ts
var told = ({ how, cause }) => `${how}${cause && `: ${quote(cause)}`}.`;
var ifSlow = ({ how }) => how.startsWith("exited") ? "" : " If it only needs longer, raise `upgrade.timeout-minutes`.";
async function attempt(session, phase) {
  const { failure, printed } = await session.new.run(phase);
  if (!failure) return printed;
  const fix = phase === "verify" ? "Mend what `verify` found." : "Have this commit open the previous release's state, or add a migration for it.";
  const message = `In this commit, ${quote(phase)} ${told(failure)}`;
  session.report([finding("upgrade.refused", message, fix + ifSlow(failure), { evidence: failure.evidence })]);
  return void 0;
}
async function need({ name, label, run }, phase) {
  const { failure, printed } = await run(phase);
  if (!failure) return printed;
  const where = name === "old" ? `the previous release, ${quote(label)}` : "this commit";
  const forOld = " List what that release lacks under `upgrade.copy`. If the release itself is broken, list it under `withdrawn`.";
  const fix = `Make ${quote(phase)} work in a fresh checkout, which holds only what is committed.${name === "old" ? forOld : ""}`;
  throw new NoVerdict(`In ${where}, ${quote(phase)} ${told(failure)}`, fix + ifSlow(failure), {
    evidence: failure.evidence
  });
}
var cleanupFailed = (failure) => finding("upgrade.cleanup", `\`cleanup\` ${told(failure)}`, "Remove by hand what it left, such as a running job.", {
  evidence: failure.evidence
});

// src/upgrade/state.ts
import { constants } from "node:fs";
import { chmod, copyFile, lstat, mkdir, mkdtemp, readdir, readlink, rm, symlink, utimes } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var CLOCK_STEP_MS = 11;
var kindOf = ({ mode }) => Number(mode) & constants.S_IFMT;
async function listing(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  const parts = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    return [[path, await lstat(path, { bigint: true })], ...entry.isDirectory() ? await listing(path) : []];
  });
  return new Map((await Promise.all(parts)).flat());
}
async function save(folder, scratch) {
  const [saved, copies] = await Promise.all([listing(folder), mkdtemp(join(scratch, "saved-"))]);
  const entries = [...saved].map(([path, stats], at) => ({ path, stats, copy: join(copies, String(at)) }));
  const inTurn = limiter(16);
  const copied = entries.map(
    ({ path, stats, copy }) => inTurn(async () => {
      if (stats.isFile()) await copyFile(path, copy, constants.COPYFILE_FICLONE);
      if (stats.isSymbolicLink()) await symlink(await readlink(path), copy);
    })
  );
  await Promise.all([...copied, sleep(CLOCK_STEP_MS)]);
  return async () => {
    await mkdir(folder, { recursive: true });
    const now = await listing(folder);
    for (const [path, stats] of now) {
      const before = saved.get(path);
      if (before && kindOf(before) === kindOf(stats)) continue;
      await rm(path, { recursive: true, force: true });
      now.delete(path);
    }
    for (const { path, stats, copy } of entries) {
      const current = now.get(path);
      if (current?.ctimeNs === stats.ctimeNs && current.ino === stats.ino) continue;
      if (stats.isSymbolicLink()) {
        await rm(path, { force: true });
        await symlink(await readlink(copy), path);
      } else if (stats.isDirectory()) {
        await mkdir(path, { recursive: true });
        await chmod(path, Number(stats.mode));
      } else if (stats.isFile()) {
        if (current) await chmod(path, 384);
        await copyFile(copy, path, constants.COPYFILE_FICLONE);
        await utimes(path, stats.atime, Number(stats.mtimeNs) / 1e9);
      }
    }
  };
}
function explain(thrown) {
  throw new NoVerdict(
    `\`UPGRADE_STATE\` could not be saved or put back: ${quote(messageOf(thrown))}.`,
    "Keep only this user's files in it, and stop a server that changes them before the command ends."
  );
}
async function saveState({ state, scratch }) {
  const putBack = await save(state, scratch).catch(explain);
  return () => putBack().catch(explain);
}

export {
  attempt,
  need,
  cleanupFailed,
  saveState
};
