import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  TOOL_NAMES
} from "./checks-migrations-folders-match.js";
import {
  captureSlots,
  pathTemplate
} from "./source-template.js";
import {
  compilePattern
} from "./source-pattern.js";
import {
  compareFormatVersions
} from "./format-version.js";
import {
  _enum,
  array,
  describe,
  literal,
  optional,
  pipe,
  strictObject,
  string,
  superRefine,
  transform,
  union
} from "./zod-v4-mini-schemas.js";
import {
  cleanPath,
  globsBelow
} from "./glob.js";
import {
  compareTexts
} from "./checks-migrations-edits-text.js";
import {
  memo,
  once
} from "./async.js";
import {
  groupBy,
  unique
} from "./collections.js";
import {
  ConfigError,
  messageOf
} from "./errors.js";
import {
  nearest,
  quote,
  quoteAll
} from "./text.js";
import {
  __commonJS,
  __toESM
} from "./runtime.js";

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index = R++;
      debug(name, index, value);
      t[name] = index;
      src[index] = value;
      safeSrc[index] = safe;
      re[index] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer2 = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release2, identifier, identifierBase) {
        if (release2.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release2) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release2}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer2;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer2 = require_semver();
    var parse2 = (version, options, throwErrors = false) => {
      if (version instanceof SemVer2) {
        return version;
      }
      try {
        return new SemVer2(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse2;
  }
});

// src/version.ts
var import_semver = __toESM(require_semver(), 1);
var import_parse = __toESM(require_parse(), 1);
var BUMPS = ["patch", "minor", "major"];
var PHASED = /^(\d+\.\d+\.\d+)(?:[-._]?(alpha|beta|rc|cr|preview|pre|a|b|c|m)[-._]?(\d*))?(?:[-._]?(dev)[-._]?(\d*))?(?:\+[\w.-]+)?$/i;
var PHASES = { a: "alpha", b: "beta", c: "rc", cr: "rc", pre: "rc", preview: "rc" };
var FOURTH_NUMBER = /(?<=^\d+\.\d+\.\d+)\.(\d{1,15})(?!\d|\.\d)/;
var FINAL_WORD = /(?<=^[\d.]+)\.(?:final|release|ga)$/i;
function parseVersion(text2) {
  const fourth = FOURTH_NUMBER.exec(text2)?.[1];
  const threeNumbers = text2.replace(FINAL_WORD, "").replace(FOURTH_NUMBER, "");
  const unpadded = threeNumbers.replace(/^0*(\d+)\.0*(\d+)\.0*(\d+)/, "$1.$2.$3");
  const [, release2, phase, number, dev, build] = PHASED.exec(unpadded.toLowerCase()) ?? [];
  const parts = [phase ? `${PHASES[phase] ?? phase}.${Number(number)}` : dev && "0", dev && `dev.${Number(build)}`];
  const prerelease = parts.filter(Boolean).join(".");
  const order = /^\d\S*$/.test(text2) && (0, import_parse.default)(release2 ? release2 + (prerelease && `-${prerelease}`) : unpadded);
  if (!order) return void 0;
  return fourth === void 0 ? { text: text2, order } : { text: text2, order, fourth: Number(fourth) };
}
var withPatchNumber = (text2) => text2.replace(/^\d+\.\d+(?![.\d]*\d)/, "$&.0");
function parseLooseVersion(text2) {
  return parseVersion(withPatchNumber(text2.trim().replace(/^v\.?/i, "")));
}
function parseTagVersion(text2) {
  const whole = withPatchNumber(text2);
  if (whole === text2) return parseVersion(text2);
  const version = PHASED.test(whole.replace(FINAL_WORD, "")) ? parseVersion(whole) : void 0;
  return version && { ...version, text: text2, twoPart: true };
}
function parseTag(name, prefix) {
  if (prefix === void 0) return parseTagVersion(name.replace(/^v/, ""));
  return name.startsWith(prefix) ? parseTagVersion(name.slice(prefix.length)) : void 0;
}
function parseAnyTag(name) {
  const ending = /(?<![\d.])\d+\.\d+\.\d+.*$/.exec(name) ?? /(?<![\d.])\d+\.\d+.*$/.exec(name);
  return parseTagVersion(ending?.[0] ?? "");
}
var compareFourth = (a, b) => Math.sign((a.fourth ?? 0) - (b.fourth ?? 0));
var compare = (a, b) => a.order.compareMain(b.order) || compareFourth(a, b) || a.order.comparePre(b.order);
function spells(text2, version) {
  const other = parseLooseVersion(text2);
  return other !== void 0 && compare(other, version) === 0;
}
var isFinal = ({ order }) => order.prerelease.length === 0;
function finalOf({ order, fourth }) {
  const text2 = `${order.major}.${order.minor}.${order.patch}`;
  const final = { text: text2, order: new import_semver.default(text2) };
  return fourth === void 0 ? final : { ...final, text: `${text2}.${fourth}`, fourth };
}
var inSameLine = ({ order: a }, { order: b }) => a.major === b.major && a.minor === b.minor;
function bumpBetween(from, to) {
  const bump = BUMPS.findLast((part) => from.order[part] !== to.order[part]);
  return bump ?? (compareFourth(from, to) ? "patch" : void 0);
}
var satisfies = (bump, least) => bump !== void 0 && BUMPS.indexOf(bump) >= BUMPS.indexOf(least);
function nextVersion(from, bump) {
  const { order, fourth } = finalOf(from);
  if (fourth === void 0) return order.inc(bump).version;
  return bump === "patch" ? `${order.version}.${fourth + 1}` : `${order.inc(bump).version}.0`;
}

// src/checks/scope.ts
function isBelow({ version }, since2) {
  const first = parseLooseVersion(since2 ?? "");
  return version !== void 0 && first !== void 0 && compare(finalOf(version), finalOf(first)) < 0;
}
function inForce({ head }, specs) {
  return Object.entries(specs).filter(([, spec]) => !isBelow(head, spec.since));
}
async function policyOf(revision) {
  const own = await revision.policy();
  return own instanceof ConfigError ? void 0 : own;
}
async function specAt(revision, today, pick) {
  const policy = await policyOf(revision);
  return (policy === void 0 ? void 0 : pick(policy)) ?? today;
}
async function isNewSince(revision, pick) {
  const policy = await policyOf(revision);
  return policy !== void 0 && pick(policy) === void 0;
}
function gatheredOnce(gather) {
  const known = /* @__PURE__ */ new WeakMap();
  return (from) => {
    if (!known.has(from)) known.set(from, gather(from));
    return known.get(from);
  };
}

// src/policy/fields.ts
var about = (description, schema) => schema.check(describe(description));
function mapOf(shape) {
  const names = Object.keys(shape);
  const unknown = (key2 = "") => `is not a key here. Did you mean ${quote(nearest(key2, names))}? The keys are ${quoteAll(names)}`;
  return strictObject(shape, {
    error: (issue) => issue.code === "unrecognized_keys" ? unknown(issue.keys[0]) : void 0
  });
}
var rule = (complaint, path2 = []) => superRefine((value, context) => {
  const message = complaint(value);
  if (message) context.addIssue({ code: "custom", message, path: path2 });
});
var exactlyOne = (...names) => rule(
  (value) => names.filter((name) => value[name] !== void 0).length !== 1 && `needs exactly one of ${quoteAll(names, "or")}`
);
var listOf = (item) => pipe(
  union([item, array(item)]),
  transform((value) => [value].flat())
);
var text = string().check(rule((value) => !value.trim() && "is empty"));
var path = pipe(
  text.check(rule((value) => value.split(/[/\\]/).includes("..") && "must stay inside the repository")),
  transform(cleanPath)
);
var paths = listOf(path).check(rule((list) => !list.length && "is empty"));
var release = pipe(
  text.check(
    rule((value) => !parseAnyTag(value.trim()) && `must be a version such as 1.4.0, not ${quote(value)}`)
  ),
  transform((value) => parseAnyTag(value.trim())?.text ?? value)
);
function regex(complaint) {
  return text.check(
    rule((source) => {
      try {
        compilePattern(source);
        const probe = compilePattern(`|${captureSlots(source)}`).exec("");
        return complaint?.({ count: (probe?.length ?? 1) - 1, names: Object.keys(probe?.groups ?? {}) });
      } catch (thrown) {
        return `is not a JavaScript regular expression: ${quote(messageOf(thrown).replace(/^.*: /s, ""))}`;
      }
    })
  );
}

// src/checks/keys.ts
import { isDeepStrictEqual } from "node:util";
var key = (description, schema, compare2) => ({ schema: about(description, schema), compare: compare2 });
var sectionOf = (keys) => mapOf(Object.fromEntries(Object.entries(keys).map(([name, { schema }]) => [name, schema])));
var inAnyOrder = (value) => Array.isArray(value) ? value.map((item) => JSON.stringify(item)).sort() : value;
var weakerIf = (weakens) => async (was, is, at) => isDeepStrictEqual(inAnyOrder(was), inAnyOrder(is)) ? [] : [{ path: at.path, was, is, weakens: await weakens(was, is, at) }];
var neverWeaker = weakerIf(() => false);
var weakerIfDropped = weakerIf((_, is) => is === void 0 || is === false);
var weakerIfChanged = weakerIf((was) => was !== void 0);
var dropsAnItem = (was = [], is = []) => was.some((item) => !is.includes(item));
async function leavesOutAFile(was, is, { files }) {
  const [named, kept] = await Promise.all([files.glob(was), files.glob(is)]);
  const keptPaths = new Set(kept.map(({ path: path2 }) => path2));
  return named.some(({ path: path2 }) => !keptPaths.has(path2));
}
var inside = (at, name) => ({ ...at, path: [...at.path, name] });
var keyByKey = (keys) => async (was, is, at) => {
  if (!was || !is) return weakerIfDropped(was, is, at);
  const [before, after] = [was, is];
  const changes = Object.entries(keys).map(([name, one]) => one.compare(before[name], after[name], inside(at, name)));
  return (await Promise.all(changes)).flat();
};
var nameByName = (compare2) => async (was = {}, is = {}, at) => {
  const names = unique([...Object.keys(was), ...Object.keys(is)]);
  return (await Promise.all(names.map((name) => compare2(was[name], is[name], inside(at, name))))).flat();
};
var since = key(
  "The first release that had it.",
  optional(release),
  weakerIf((_, is, { previous }) => isBelow(previous, is))
);

// src/checks/migrations/policy.ts
var globsOf = (templates) => templates.flatMap(
  (template) => template.startsWith("!") ? template : pathTemplate(template.replaceAll("{item}", "*")).globs
);
var keysAfter = (old = {}) => ({
  folder: key(
    "The folders of migrations. Each is a history of its own.",
    optional(paths),
    weakerIf(async (was, is, { files }) => {
      if (!was || !is || !old.tool) return was !== void 0;
      const { leavesOutAMigration } = await import("./checks-migrations-folders-gather.lazy.js");
      return leavesOutAMigration(old.tool, files, was, is);
    })
  ),
  tool: key("The tool that runs them.", optional(_enum(TOOL_NAMES)), weakerIfChanged),
  "out-of-order": key(
    "`allowed`, for an app that applies a migration even if it sorts before a released one.",
    optional(_enum(["allowed"])),
    weakerIf((_, is) => is !== void 0 && old.tool !== void 0)
  ),
  files: key(
    "Where the steps are. May hold {from}, {to} and {item}.",
    optional(paths),
    weakerIf((was, is, at) => was && is ? leavesOutAFile(globsOf(was), globsOf(is), at) : was !== void 0)
  ),
  // Without one, the released files are frozen.
  pattern: key(
    "A regex for one step. May hold {from}, {to} and {item}.",
    optional(regex()),
    weakerIf((was) => was === void 0 && old.files !== void 0)
  ),
  items: key("The things that each need their own step.", optional(listOf(text)), weakerIf(dropsAnItem))
});
var migrationsOf = (format) => format?.migrations === false ? {} : format?.migrations ?? {};
function stepsOf(format) {
  const { files, pattern, items } = migrationsOf(format);
  return files && { files, pattern, items };
}
function complaintAbout(migrations) {
  const { folder, tool, files } = migrations;
  if (!folder && !files) return "needs `folder` and `tool`, or `files`";
  if (folder && !tool) return `has \`folder\`, so it needs \`tool\`: ${quoteAll(TOOL_NAMES, "or")}`;
  const forFolder = ["tool", "out-of-order"].find((name) => migrations[name] && !folder);
  if (forFolder) return `has ${quote(forFolder)}, so it needs \`folder\``;
  if (files) return complaintAboutSteps({ ...migrations, files });
  const forFiles = ["pattern", "items"].find((name) => migrations[name]);
  return forFiles !== void 0 && `has ${quote(forFiles)}, so it needs \`files\``;
}
function complaintAboutSteps({ files, pattern = "", items }) {
  const templates = files.filter((file) => !file.startsWith("!")).map((file) => file + pattern);
  if (!templates.every((template) => /\{(from|to)\}/.test(template)))
    return "needs `{from}` or `{to}` in `files` or `pattern`, or any file would pass for every step";
  const uses = templates.filter((template) => template.includes("{item}")).length;
  if (items?.length) return uses < templates.length && "lists `items`, so it needs `{item}` in `files` or `pattern`";
  return uses > 0 && "uses `{item}`, so it needs `items`";
}
var FORMAT_KEYS = {
  migrations: key(
    "A folder of migrations, or what must exist for each step between two versions. `false` says that there are none.",
    optional(union([literal(false), sectionOf(keysAfter()).check(rule(complaintAbout))])),
    (was, is, at) => keyByKey(keysAfter(migrationsOf({ migrations: was })))(was, is, at)
  )
};
var mistakes = ({ formats }) => Object.entries(formats).filter(([, format]) => stepsOf(format) && !format.version).map(([name]) => ({ path: ["formats", name], complaint: "has `migrations.files`, so it needs `version`" }));
var covers = ({ formats }) => ({
  files: Object.values(formats).map(migrationsOf).flatMap(({ files = [], folder = [] }) => [globsOf(files), globsBelow(folder)]).filter((globs) => globs.length)
});

// src/checks/migrations/folders/graph.ts
function resolverOf(migrations) {
  const squashOf = new Map(migrations.flatMap(({ id, replaces = [] }) => replaces.map((old) => [old, id])));
  return (id) => {
    const passed = /* @__PURE__ */ new Set();
    let last = id;
    for (; squashOf.has(last) && !passed.has(last); last = squashOf.get(last) ?? last) passed.add(last);
    for (const old of passed) squashOf.set(old, last);
    return last;
  };
}
var linksOf = (parents) => [...parents].flatMap(([id, own]) => [...own].map((parent) => ({ id, parent })));
function findCycle(parents) {
  const children = groupBy(linksOf(parents), ({ parent }) => parent);
  const waiting = new Map([...parents].map(([id, own]) => [id, new Set([...own].filter((one) => parents.has(one)))]));
  const free = [...waiting].filter(([, left]) => !left.size).map(([id]) => id);
  for (const parent of free) {
    waiting.delete(parent);
    for (const { id } of children.get(parent) ?? []) {
      const left = waiting.get(id);
      if (left?.delete(parent) && !left.size) free.push(id);
    }
  }
  const path2 = /* @__PURE__ */ new Set();
  let next = waiting.keys().next().value;
  while (next !== void 0 && !path2.has(next)) {
    path2.add(next);
    next = waiting.get(next)?.values().next().value;
  }
  return [...path2].slice([...path2].indexOf(next ?? ""));
}
function graphOf(migrations) {
  const resolve = resolverOf(migrations);
  const parents = /* @__PURE__ */ new Map();
  for (const { id, parents: named } of migrations) {
    if (!named) continue;
    const node = resolve(id);
    const own = parents.get(node) ?? /* @__PURE__ */ new Set();
    for (const parent of named) if (resolve(parent) !== node || parent === id) own.add(resolve(parent));
    parents.set(node, own);
  }
  const links = linksOf(parents);
  const followed = new Set(links.map(({ parent }) => parent));
  return {
    resolve,
    parents,
    heads: [...parents.keys()].filter((id) => !followed.has(id)),
    dangling: links.filter(({ parent }) => !parents.has(parent)),
    cycle: findCycle(parents)
  };
}
function ancestorsOf({ parents }, ids) {
  const found = /* @__PURE__ */ new Map();
  const pending = ids.map((id) => ({ id, origin: id }));
  for (const { id, origin } of pending) {
    for (const parent of parents.get(id) ?? []) {
      if (found.has(parent)) continue;
      found.set(parent, origin);
      pending.push({ id: parent, origin });
    }
  }
  return found;
}

// src/checks/migrations/rules/squash.ts
function compareMigrations(a, b, { ordered }) {
  if (ordered !== "as text" && a.number && b.number) return compareFormatVersions(a.number, b.number);
  return compareTexts(a.id, b.id);
}
var idsOf = (migrations) => migrations.map(({ id }) => id);
var lastOf = (migrations, tool) => migrations.toSorted((a, b) => compareMigrations(a, b, tool)).at(-1);
function restatements({ before, added, checkpoints }) {
  const released = once(() => new Set(before.migrations.flatMap(({ id, replaces = [] }) => [id, ...replaces])));
  const squashes = added.filter(({ replaces }) => replaces?.length && replaces.every((id) => released().has(id)));
  return /* @__PURE__ */ new Set([...squashes, ...checkpoints, ...added.filter(({ kind }) => kind === "baseline")]);
}
function newRoots({ kept, gone }, graphs, { squash }) {
  if (!squash?.newRoot) return [];
  const deleted = new Set(idsOf(gone));
  const roots = kept.filter(({ old, now }) => old.parents?.length && !now.parents?.length).map(({ now }) => now);
  return [...ancestorsOf(graphs.old, idsOf(roots)).keys()].every((id) => deleted.has(id)) ? roots : [];
}
var LISTS_MIGRATIONS = /\b(?:insert into|copy) \S{0,80}migrations\b/i;
function inDumps({ kept, gone, dumps }, tool) {
  const [first] = kept.map(({ old }) => old).sort((a, b) => compareMigrations(a, b, tool));
  const oldest = gone.filter((old) => !first || compareMigrations(old, first, tool) < 0);
  const idsIn = memo((dump) => LISTS_MIGRATIONS.test(dump) ? new Set(dump.match(/[\w-]+/g)) : void 0);
  return oldest.filter((old) => dumps.get(old)?.some((dump) => idsIn(dump)?.has(old.id) ?? true));
}
function squashed(facts, graphs, tool) {
  const { gone, kept, checkpoints } = facts;
  if (!gone.length) return /* @__PURE__ */ new Set();
  const standing = new Set(idsOf([...kept.map(({ now }) => now), ...restatements(facts)]));
  const cutOff = ancestorsOf(graphs.old, idsOf(newRoots(facts, graphs, tool)));
  const checkpoint = lastOf(checkpoints, tool);
  const ways = [
    ({ id }) => [graphs.now, graphs.old].some(({ resolve }) => resolve(id) !== id && standing.has(resolve(id))),
    // A squash is taken back.
    ({ replaces = [] }) => replaces.length > 0 && replaces.every((id) => standing.has(id)),
    ({ id }) => cutOff.has(id),
    (old) => checkpoint !== void 0 && compareMigrations(old, checkpoint, tool) < 0
  ];
  const newBlobs = new Set(facts.added.map(({ file }) => file.sha));
  const dumped = inDumps(facts, tool).filter(({ file }) => !newBlobs.has(file.sha));
  return /* @__PURE__ */ new Set([...gone.filter((old) => ways.some((isSquashed) => isSquashed(old))), ...dumped]);
}

export {
  BUMPS,
  FINAL_WORD,
  parseLooseVersion,
  parseTag,
  parseAnyTag,
  compare,
  spells,
  isFinal,
  finalOf,
  inSameLine,
  bumpBetween,
  satisfies,
  nextVersion,
  isBelow,
  inForce,
  policyOf,
  specAt,
  isNewSince,
  gatheredOnce,
  about,
  mapOf,
  rule,
  exactlyOne,
  listOf,
  text,
  path,
  paths,
  release,
  regex,
  key,
  sectionOf,
  weakerIf,
  neverWeaker,
  weakerIfDropped,
  weakerIfChanged,
  dropsAnItem,
  leavesOutAFile,
  keyByKey,
  nameByName,
  since,
  migrationsOf,
  stepsOf,
  FORMAT_KEYS,
  mistakes,
  covers,
  graphOf,
  ancestorsOf,
  compareMigrations,
  lastOf,
  restatements,
  newRoots,
  squashed
};
