import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  describeWay,
  locateValue
} from "./readers-locate.js";
import {
  quoteAll
} from "./async.js";

// src/checks/values.ts
async function readValue(files, locator) {
  const file = (await Promise.all(locator.file.map((path) => files.file(path)))).find(Boolean);
  if (!file) {
    const [first = "", ...others] = locator.file;
    return {
      problem: {
        file: first,
        reason: `does not exist${others.length ? `, nor does ${quoteAll(others, 5, "or")}` : ""}`
      },
      absent: true
    };
  }
  const { value: found, problem } = await files.read(file, (text) => locateValue(file.path, text, locator));
  if (problem) return { problem, absent: false };
  return found ? { ...found, file: file.path } : { problem: { file: file.path, reason: `has no ${describeWay(locator)}` }, absent: true };
}

export {
  readValue
};
