import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  tool
} from "./checks-migrations-tools-numbered.js";
import {
  readScript
} from "./checks-migrations-edits-script.js";
import {
  inCode
} from "./checks-migrations-edits-code.js";
import "./checks-migrations-edits-statements.js";
import "./checks-migrations-edits-languages.js";
import {
  slotsOf
} from "./source-template.js";
import {
  diffFiles
} from "./repository-snapshot.js";
import "./format-version.js";
import "./source-lexer-indentation.js";
import "./glob.js";
import "./checks-migrations-edits-sql.js";
import "./checks-migrations-edits-text.js";
import "./source-source.js";
import "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import "./limits.js";
import "./async.js";
import "./checks-migrations-tools-helpers.js";
import {
  groupBy
} from "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";

// src/checks/migrations/gather/step-files.ts
import { posix } from "node:path";
var NOT_RUN = /(?:^|[._/-])(?:down|undo|rollback)\.\w+$|\.(?:md|rst)$|\/\.[^/]*$/;
var stepOf = ({ item, groups }) => ({ item, ...slotsOf(groups) });
var stepKey = (candidate) => JSON.stringify(stepOf(candidate), ["item", "from", "to"]);
async function editedSteps({ candidates: before }, { files, candidates: after }) {
  const changed = diffFiles(before, after);
  const [leaving, arriving] = [new Set(changed.before), new Set(changed.after)];
  const byStep = groupBy(after, stepKey);
  const compare = async (old) => {
    const ofStep = byStep.get(stepKey(old));
    if (!ofStep) return [];
    const successors = ofStep.filter((file) => arriving.has(file) && !NOT_RUN.test(file.path));
    const now = successors.find(({ path }) => path === old.path) ?? successors.find(({ sha }) => sha === old.sha) ?? successors.find(({ path }) => posix.basename(path) === posix.basename(old.path)) ?? successors[0];
    if (!now) return [{ ...stepOf(old), released: old.path }];
    if (now.sha === old.sha) return [];
    const edit = inCode(...await Promise.all([readScript(files, old), readScript(files, now)]), tool);
    return edit ? [{ ...stepOf(old), released: old.path, file: now.path, line: edit.line }] : [];
  };
  return (await Promise.all(before.filter((old) => leaving.has(old) && !NOT_RUN.test(old.path)).map(compare))).flat();
}
export {
  editedSteps
};
