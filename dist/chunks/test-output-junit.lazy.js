import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  BATCH,
  Evidence,
  Keywords,
  SUITE_NODE,
  given,
  isFileWithoutTests,
  isTracebackSource,
  parentsOf,
  proofNames
} from "./test-output-runners-node-test.js";
import "./source-pattern.js";
import {
  require_saxes
} from "./saxes-saxes.js";
import "./source-source.js";
import "./source-lexer-scan.js";
import "./source-languages-index.js";
import "./source-text-builder.js";
import {
  LIMITS,
  inMiB
} from "./limits.js";
import "./async.js";
import "./collections.js";
import {
  ConfigError,
  Unreadable,
  messageOf
} from "./errors.js";
import {
  quote
} from "./text.js";
import {
  __toESM
} from "./runtime.js";

// src/test-output/junit.ts
import { StringDecoder } from "node:string_decoder";

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/test-output/junit.ts
var import_saxes = __toESM(require_saxes(), 1);

// src/test-output/junit-cases.ts
var moduleFile = (classname) => `${classname.replace(/\.[A-Z].*/, "").replaceAll(".", "/")}.py`;
var hasFailed = ({ troubles }) => troubles.has("failed");
var Cases = class {
  constructor(expected, keywords, evidence) {
    this.expected = expected;
    this.keywords = keywords;
    this.evidence = evidence;
  }
  expected;
  keywords;
  evidence;
  /** Failures wait apart, so that one meets its subtests however many tests passed between them. */
  failed = [];
  others = [];
  add(one) {
    if (!one.isTest && !hasFailed(one)) {
      for (const line of one.keywordLines) this.keywords.read(line, this.evidence);
      return;
    }
    const batch = hasFailed(one) ? this.failed : this.others;
    batch.push(one);
    if (batch.length >= BATCH) this.countAll(batch.splice(0));
  }
  finish() {
    this.countAll([...this.failed, ...this.others]);
  }
  countAll(cases) {
    const names = [];
    for (const one of cases) names.push(...one.names);
    for (const around of new Set(cases.map(({ surroundings }) => surroundings))) names.push(...around.names);
    const matching = proofNames(this.expected.tests, names);
    const matches = (name) => matching.has(name);
    const failedParents = new Set(cases.filter(hasFailed).flatMap(({ title }) => parentsOf(title)));
    for (const one of cases) {
      if (hasFailed(one) && failedParents.has(one.title)) continue;
      this.count(one, one.title !== "" && (one.names.some(matches) || one.surroundings.names.some(matches)));
    }
  }
  count(one, isProof) {
    const { evidence } = this;
    const { title, troubles, keywordLines } = one;
    const describe = (trouble) => [title, troubles.get(trouble)].filter(Boolean).join(": ");
    if (!troubles.has("failed") && !troubles.has("skipped")) this.countPass(one, isProof);
    for (const trouble of ["failed", "skipped"]) {
      if (!troubles.has(trouble)) continue;
      evidence.add(trouble, describe(trouble));
      if (title) evidence.add(`${isProof ? "proof" : "other"}-${trouble}`, describe(trouble));
    }
    if (typeof this.expected.tests === "string" && !isProof) return;
    if (troubles.has("rerun")) evidence.add("rerun", describe("rerun"));
    const raised = keywordLines.filter((line) => this.keywords.read(line, evidence));
    if (raised.length && troubles.has("failed")) evidence.add("explained");
  }
  countPass({ title, classname, file, surroundings }, isProof) {
    const { stale, isPytest } = surroundings;
    const { evidence } = this;
    evidence.add("passed");
    if (stale) evidence.add("replayed", `A report is stamped ${stale}`);
    else evidence.add("named", title);
    if (!isProof) return;
    if (stale) return evidence.add("proof-replayed", `The report of ${title} is stamped ${stale}`);
    evidence.add("proof", title);
    if (isPytest) evidence.add("proof-file", file ?? moduleFile(classname));
  }
};

// src/test-output/junit-report.ts
var LONGEST_NAME = 2e3;
var TROUBLES = new Map([
  ...["failure", "error", "failed"].map((name) => [name, "failed"]),
  ...["skipped", "disabled", "notrun", "ignored"].map((name) => [name, "skipped"]),
  ...["flakyFailure", "flakyError", "rerunFailure", "rerunError", "rerun"].map((name) => [name, "rerun"])
]);
var COUNTERS = { failed: ["failures", "errors"], skipped: ["skipped", "disabled"] };
var NO_SUITE = { names: [], isPytest: false };
var spellings = (names) => given(names).map((name) => name.slice(0, LONGEST_NAME));
var isSuite = (element) => element === "testsuite" || element === "testsuites";
var timeOf = (stamp) => Date.parse(/T[\d:.]+$/.test(stamp) ? `${stamp}Z` : stamp);
var ReportReader = class {
  constructor(expected, evidence) {
    this.expected = expected;
    this.evidence = evidence;
    this.keywords = new Keywords(expected);
    this.cases = new Cases(expected, this.keywords, evidence);
  }
  expected;
  evidence;
  isReport = false;
  keywords;
  path = [];
  suites = [];
  cases;
  current;
  open({ name, attributes }) {
    this.path.push(name);
    if (this.path.length > LIMITS.nesting) throw new Error(`it nests deeper than the limit of ${LIMITS.nesting} levels`);
    const trouble = TROUBLES.get(name);
    if (isSuite(name)) {
      this.isReport = true;
      this.suites.push({ attributes, seen: /* @__PURE__ */ new Set(), surroundings: this.surroundingsInside(attributes) });
    } else if (name === "testcase") this.current = this.openCase(attributes);
    else if (name === "property") this.readProperty(attributes);
    else if (trouble) this.openTrouble(trouble, attributes);
  }
  text(text) {
    if (!this.keywords.mayBeIn(text)) return;
    const inFailure = TROUBLES.get(this.path.at(-1) ?? "") === "failed";
    if (!inFailure && !this.path.at(-1)?.startsWith("system-")) return;
    const traceback = inFailure && /^(?:E {3}|Traceback )/m.test(text);
    for (const line of text.split("\n")) {
      if (!this.keywords.mayBeIn(line) || traceback && isTracebackSource(line) && !/^\s*\w+ version:/.test(line))
        continue;
      if (this.current) this.current.keywordLines.push(line);
      else this.keywords.read(line, this.evidence);
    }
  }
  close({ name }) {
    this.path.pop();
    if (name === "testcase" && this.current) this.closeCase(this.current);
    const suite = isSuite(name) ? this.suites.pop() : void 0;
    if (suite) this.closeSuite(suite);
  }
  get surroundings() {
    return this.suites.at(-1)?.surroundings ?? NO_SUITE;
  }
  surroundingsInside({ name, file, timestamp }) {
    const outer = this.surroundings;
    const isOwn = this.suites.length > 0 || this.path[0] === "testsuite";
    const isStale = timeOf(timestamp ?? "") < (this.expected.notBefore ?? -Infinity);
    const ownStale = isStale ? timestamp : void 0;
    return {
      names: isOwn ? [...outer.names, ...spellings([name, file])] : outer.names,
      isPytest: outer.isPytest || Boolean(name?.startsWith("pytest")),
      stale: timestamp ? ownStale : outer.stale
    };
  }
  openCase({ name = "", classname = "", file, status = "", result = "" }) {
    const title = classname && name ? `${classname}.${name}` : classname || name;
    const asPath = typeof this.expected.tests === "string" ? `${classname.replaceAll(".", "/")}.py::${name}` : void 0;
    const troubles = /* @__PURE__ */ new Map();
    const trouble = TROUBLES.get(status) ?? TROUBLES.get(result);
    if (trouble) troubles.set(trouble, "");
    if (!title) troubles.set("skipped", "a test that did not finish");
    if (this.suites.at(-1)?.isDryRun) troubles.set("skipped", "it was a dry run");
    const isTest = !SUITE_NODE.test(name) && !(classname === "test" && isFileWithoutTests(name));
    const names = spellings([title, name, classname, file, asPath]);
    return { title, isTest, names, classname, file, surroundings: this.surroundings, troubles, keywordLines: [] };
  }
  readProperty({ name, value }) {
    const suite = this.suites.at(-1);
    if (suite && name === "DryRun" && value === "true") suite.isDryRun = true;
    if (name === "fail") this.current?.troubles.set("skipped", "it is expected to fail");
  }
  openTrouble(trouble, { message = "", type = "" }) {
    if (!this.current) return this.evidence.add(trouble, message);
    this.current.troubles.set(trouble, message.split("\n")[0] ?? "");
    if (trouble !== "failed") return;
    this.text(message.replace(/\n\s*/g, " "));
    if (type && !message.includes(type)) this.text(`${type}: ${message}`);
  }
  closeCase(closed) {
    for (const { seen } of this.suites) for (const trouble of closed.troubles.keys()) seen.add(trouble);
    this.cases.add(closed);
    this.current = void 0;
  }
  /** A suite that failed to load has a count, and no case to show for it. */
  closeSuite({ attributes, seen }) {
    const { name = "" } = attributes;
    for (const trouble of ["failed", "skipped"]) {
      const key = COUNTERS[trouble].find((counter) => Number(attributes[counter]) > 0);
      if (!key || seen.has(trouble) || seen.has("rerun")) continue;
      this.evidence.add(trouble, `${name || "a suite"}: ${key}="${attributes[key] ?? ""}"`);
      for (const outer of this.suites) outer.seen.add(trouble);
    }
  }
};

// src/test-output/junit.ts
var SLICE = 2 ** 16;
var HARMLESS_ERROR = /^(?:disallowed character|malformed character entity|an XML declaration must be at the start)/;
function readReport(name, bytes, expected, evidence) {
  const reader = new ReportReader(expected, evidence);
  const parser = new import_saxes.SaxesParser({ position: false, xmlns: false });
  const decoder = new StringDecoder();
  parser.on("opentag", (tag) => reader.open(tag));
  parser.on("closetag", (tag) => reader.close(tag));
  parser.on("text", (text) => reader.text(text));
  parser.on("cdata", (text) => reader.text(text));
  parser.on("error", (error) => {
    if (!HARMLESS_ERROR.test(error.message)) throw error;
  });
  try {
    for (let at = 0; at < bytes.length; at += SLICE) parser.write(decoder.write(bytes.subarray(at, at + SLICE)));
    parser.close();
  } catch (thrown) {
    if (thrown instanceof ConfigError) throw thrown;
    throw new Unreadable(`holds ${quote(name)}, which is cut short or is not UTF-8 XML: ${quote(messageOf(thrown))}`);
  }
  reader.cases.finish();
  return reader.isReport;
}
function unzip(name, bytes) {
  let total = 0;
  const filter = (file) => {
    if (!/\.xml$/i.test(file.name) || /(?:^|\/)\._/.test(file.name)) return false;
    total += file.originalSize;
    if (total <= LIMITS.artifactBytes) return true;
    throw new ConfigError(
      `The artifact ${quote(name)} unzips to more than the limit of ${inMiB(LIMITS.artifactBytes)} of XML.`,
      "Keep captured output out of the JUnit reports, or upload only those of the upgrade tests."
    );
  };
  try {
    return unzipSync(bytes, { filter });
  } catch (thrown) {
    throw thrown instanceof ConfigError ? thrown : new Unreadable(`is a damaged zip: ${quote(messageOf(thrown))}`);
  }
}
function readJUnit(name, bytes, expected) {
  const zipped = bytes[0] === 80 && bytes[1] === 75;
  const files = Object.entries(zipped ? unzip(name, bytes) : { [name]: bytes });
  const evidence = new Evidence();
  return { evidence, reports: files.filter(([path, xml]) => readReport(path, xml, expected, evidence)).length };
}
export {
  readJUnit
};
