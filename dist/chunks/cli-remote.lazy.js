import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  connect
} from "./cli-remote.js";
import "./repository-git-process.js";
import "./github-sources.js";
import "./github-releases.js";
import "./zod-v4-mini-schemas.js";
import "./clock.js";
import "./limits.js";
import "./async.js";
import "./collections.js";
import "./errors.js";
import "./text.js";
import "./runtime.js";
export {
  connect
};
