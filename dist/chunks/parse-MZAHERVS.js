import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  parsePolicy
} from "./chunk-R2PBMQYU.js";
import "./chunk-K6QFAIKR.js";
import "./chunk-TW37NJLZ.js";
import "./chunk-H3UZO57G.js";
import "./chunk-5GT4OO3Y.js";
import "./chunk-L6YHL2UK.js";
import "./chunk-HLUQNO2C.js";
export {
  parsePolicy
};
