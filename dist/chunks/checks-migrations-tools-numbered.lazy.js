import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  tool
} from "./checks-migrations-tools-numbered.js";
import "./checks-migrations-tools-helpers.js";
import "./collections.js";
import "./errors.js";
import "./runtime.js";
export {
  tool
};
