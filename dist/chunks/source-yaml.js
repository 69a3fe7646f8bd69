import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  require_dist
} from "./yaml-dist-index.js";
import {
  __toESM
} from "./runtime.js";

// src/source/yaml.ts
var import_yaml = __toESM(require_dist(), 1);

export {
  import_yaml
};
