import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  parsePolicy
} from "./chunk-KXPV4O6R.js";
import "./chunk-6RQ7S4F4.js";
import "./chunk-CPRE2QZS.js";
import "./chunk-H3UZO57G.js";
import "./chunk-5GT4OO3Y.js";
import "./chunk-L6YHL2UK.js";
import "./chunk-D6BRE4X7.js";
export {
  parsePolicy
};
