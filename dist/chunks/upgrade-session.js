import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  finding
} from "./checks-upgrade-codes.js";

// src/upgrade/session.ts
var NoVerdict = class extends Error {
  finding;
  constructor(message, fix, details) {
    super(message);
    this.finding = finding("upgrade.no-verdict", message, fix, details);
  }
};

export {
  NoVerdict
};
