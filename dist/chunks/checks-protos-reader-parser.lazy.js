import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);
import {
  fieldsOf,
  qualify
} from "./checks-protos-reader-model.js";
import {
  tokensOf
} from "./source-lexer-tokens.js";
import "./source-lexer-scan.js";
import {
  CLOSERS,
  PROTO,
  oneOf
} from "./source-languages-index.js";
import "./source-text-builder.js";
import {
  LIMITS,
  assertShallow
} from "./limits.js";
import {
  memo
} from "./async.js";
import {
  Unreadable
} from "./errors.js";
import {
  lineFinder,
  quote
} from "./text.js";
import "./runtime.js";

// src/checks/protos/reader/options.ts
function feature(options, name) {
  if (!options.size) return void 0;
  return options.get(`features.${name}`) ?? new RegExp(`\\b${name} : (\\w+)`).exec(options.get("features") ?? "")?.[1];
}
function readOption(tokens, into) {
  const parts = [];
  do {
    if (!tokens.accept("(")) parts.push(tokens.word());
    else {
      parts.push(`(${tokens.dotted()})`);
      tokens.expect(")");
    }
  } while (tokens.accept("."));
  tokens.expect("=");
  into.set(parts.join("."), readValue(tokens));
}
function readValue(tokens) {
  if (tokens.isString()) return tokens.string();
  const closer = /^[{<[]$/.test(tokens.token) && CLOSERS[tokens.token];
  if (!closer) {
    const sign = tokens.token === "-" || tokens.token === "+" ? tokens.next() : "";
    return sign + (/^\.?\d/.test(tokens.token) ? tokens.next() : tokens.dotted());
  }
  tokens.next();
  return tokens.nested(() => {
    const parts = [];
    while (!tokens.accept(closer)) parts.push(/^[:,;/]$/.test(tokens.token) ? tokens.next() : readValue(tokens));
    return parts.join(" ");
  });
}
function readCompactOptions(tokens) {
  const options = /* @__PURE__ */ new Map();
  if (!tokens.accept("[")) return options;
  do
    readOption(tokens, options);
  while (tokens.accept(","));
  tokens.expect("]");
  return options;
}

// src/checks/protos/reader/cursor.ts
var endsEntry = oneOf("; , {");
var Cursor = class {
  constructor(text) {
    this.text = text;
    this.rest = tokensOf(text, PROTO);
    this.following = this.rest.next().value;
    this.next();
  }
  text;
  token = "";
  line = 1;
  depth = 0;
  entries = 0;
  rest;
  following;
  /** Returns the current token and moves on. */
  next() {
    const { token, following, text } = this;
    this.token = this.peek();
    this.line = following?.line ?? lineFinder(text)(text.length);
    if (following?.brokenAt) {
      const unclosed = following.kind === "string" ? "string" : "comment";
      throw new Unreadable(`has a ${unclosed} that is never closed`, this.line);
    }
    if (endsEntry(following) && ++this.entries > LIMITS.entries)
      throw new Unreadable(`is over the limit of ${LIMITS.entries} statements and items for one file`, this.line);
    this.following = this.rest.next().value;
    return token;
  }
  peek() {
    return this.following ? this.text.slice(this.following.start, this.following.end) : "";
  }
  accept(token) {
    if (this.token !== token) return false;
    this.next();
    return true;
  }
  expect(token) {
    if (!this.accept(token)) this.fail(quote(token));
  }
  fail(expected) {
    throw new Unreadable(`has ${this.token ? quote(this.token) : "its end"} where ${expected} should be`, this.line);
  }
  nested(read) {
    assertShallow(++this.depth, this.line);
    const result = read();
    this.depth--;
    return result;
  }
  word() {
    return /^[A-Za-z_]\w*$/.test(this.token) ? this.next() : this.fail("a name");
  }
  dotted() {
    let name = (this.accept(".") ? "." : "") + this.word();
    for (let parts = 1; this.accept("."); parts++) {
      assertShallow(parts + 1, this.line);
      name += `.${this.word()}`;
    }
    return name;
  }
  isString() {
    return /^["']/.test(this.token);
  }
  string() {
    if (!this.isString()) this.fail("a string");
    let text = "";
    while (this.isString()) text += this.next().slice(1, -1);
    return text;
  }
  integer() {
    const sign = this.accept("-") ? -1 : 1;
    if (!/^(?:0[xX][\da-fA-F]+|0[0-7]*|[1-9]\d*)$/.test(this.token)) this.fail("a whole number");
    return sign * Number(this.next().replace(/^0(?=\d)/, "0o")) || 0;
  }
};

// src/checks/protos/reader/parser.ts
var MAX = { message: 536870911, enum: 2147483647 };
var SYNTAXES = ["proto2", "proto3", "2023", "2024", "2026"];
function cardinalityOf(label, options) {
  if (label === "repeated") return "repeated";
  return label === "required" || feature(options, "field_presence") === "LEGACY_REQUIRED" ? "required" : "singular";
}
var Parser = class {
  constructor(path, tokens) {
    this.tokens = tokens;
    this.file = { path, package: "", imports: [], types: [], extensions: [] };
  }
  tokens;
  file;
  fileOptions = /* @__PURE__ */ new Map();
  /** Of the fields that set their own `message_encoding`. */
  encodings = /* @__PURE__ */ new Map();
  /** One string for each type's name, however many fields have it. */
  shared = memo((name) => name);
  parse() {
    const { tokens, file } = this;
    if (tokens.accept("syntax") || tokens.accept("edition")) {
      tokens.expect("=");
      const { line } = tokens;
      const syntax = tokens.string();
      if (!SYNTAXES.includes(syntax)) throw new Unreadable(`has the unknown syntax ${quote(syntax)}`, line);
      tokens.expect(";");
    }
    const root = { name: "", file };
    while (tokens.token) {
      if (!file.package && tokens.accept("package")) {
        file.package = tokens.dotted();
        tokens.expect(";");
      } else if (tokens.accept("import")) {
        const modifier = tokens.isString() ? "" : tokens.word();
        file.imports.push({ path: tokens.string(), public: modifier === "public" });
        tokens.expect(";");
      } else if (tokens.accept("service")) this.service();
      else if (!this.optionOrEmpty(this.fileOptions) && !this.definition(root)) tokens.fail("a definition");
    }
    root.name = file.package;
    for (const type of file.types) type.name = qualify(file.package, type.name);
    const usualEncoding = feature(this.fileOptions, "message_encoding");
    for (const field of fieldsOf(file))
      field.delimited ||= !field.keyType && (this.encodings.get(field) ?? usualEncoding) === "DELIMITED";
    return file;
  }
  /** An empty statement or an option, which may stand in any block. */
  optionOrEmpty(options = /* @__PURE__ */ new Map()) {
    if (this.tokens.accept("option")) readOption(this.tokens, options);
    else if (this.tokens.token !== ";") return false;
    this.tokens.expect(";");
    return true;
  }
  block(statement) {
    this.tokens.expect("{");
    this.tokens.nested(() => {
      while (!this.tokens.accept("}")) if (!this.optionOrEmpty()) statement();
    });
  }
  definition(scope) {
    const { tokens, file } = this;
    if (/^(export|local)$/.test(tokens.token) && /^(message|enum)$/.test(tokens.peek())) tokens.next();
    const { line } = tokens;
    if (tokens.accept("message")) this.message(qualify(scope.name, tokens.word()), line);
    else if (tokens.accept("enum")) this.enum(qualify(scope.name, tokens.word()), line);
    else if (!tokens.accept("extend")) return false;
    else {
      const extendee = tokens.dotted();
      this.block(() => file.extensions.push(Object.assign(this.field(scope), { extendee, file })));
    }
    return true;
  }
  message(name, line) {
    const { tokens, file } = this;
    const message = { kind: "message", name, file, line, members: [], reserved: [] };
    file.types.push(message);
    this.block(() => {
      if (this.reserved(message) || this.definition(message)) return;
      if (tokens.accept("oneof")) {
        const oneof = tokens.word();
        this.block(() => message.members.push(this.field(message, oneof)));
      } else if (tokens.accept("extensions")) {
        this.ranges(MAX.message);
        readCompactOptions(this.tokens);
        tokens.expect(";");
      } else message.members.push(this.field(message));
    });
    message.members = message.members.slice();
    const numbers = /* @__PURE__ */ new Set();
    for (const field of message.members) {
      if (numbers.has(field.number))
        throw new Unreadable(`gives two fields of ${quote(name)} the number ${field.number}`, field.line);
      numbers.add(field.number);
    }
  }
  enum(name, line) {
    const type = { kind: "enum", name, file: this.file, line, members: [], reserved: [] };
    this.file.types.push(type);
    this.block(() => {
      if (this.tokens.peek() !== "=" && this.reserved(type)) return;
      const { line: line2 } = this.tokens;
      const { name: name2, number } = this.member();
      type.members.push({ name: name2, number, line: line2 });
      this.tokens.expect(";");
    });
  }
  /** `name = 1 [options]` */
  member() {
    const name = this.tokens.word();
    this.tokens.expect("=");
    return { name, number: this.tokens.integer(), options: readCompactOptions(this.tokens) };
  }
  field(scope, oneof) {
    const { tokens } = this;
    const { line } = tokens;
    const label = /^(optional|required|repeated)$/.test(tokens.token) ? tokens.next() : void 0;
    let type = tokens.dotted();
    let keyType;
    if (type === "map" && tokens.accept("<")) {
      keyType = tokens.word();
      tokens.expect(",");
      type = tokens.dotted();
      tokens.expect(">");
    }
    const { name, number, options } = this.member();
    const delimited = type === "group" && tokens.token === "{";
    if (delimited) this.message(qualify(scope.name, name), line);
    else tokens.expect(";");
    const field = {
      name: delimited ? name.toLowerCase() : name,
      number,
      line,
      cardinality: keyType ? "map" : cardinalityOf(label, options),
      type: delimited ? name : this.shared(type),
      keyType,
      delimited,
      oneof,
      scope,
      default: options.get("default")
    };
    const encoding = feature(options, "message_encoding");
    if (encoding) this.encodings.set(field, encoding);
    return field;
  }
  reserved(type) {
    const { tokens } = this;
    if (!tokens.accept("reserved")) return false;
    if (/^[-\d]/.test(tokens.token)) for (const range of this.ranges(MAX[type.kind])) type.reserved.push(range);
    else {
      do {
        if (tokens.isString()) tokens.string();
        else tokens.word();
      } while (tokens.accept(","));
    }
    tokens.expect(";");
    return true;
  }
  ranges(max) {
    const { tokens } = this;
    const ranges = [];
    do {
      const first = tokens.integer();
      if (!tokens.accept("to")) ranges.push([first, first]);
      else ranges.push([first, tokens.accept("max") ? max : tokens.integer()]);
    } while (tokens.accept(","));
    return ranges;
  }
  service() {
    const { tokens } = this;
    const signature = () => {
      tokens.expect("(");
      if (tokens.peek() !== ")") tokens.accept("stream");
      tokens.dotted();
      tokens.expect(")");
    };
    tokens.word();
    this.block(() => {
      tokens.expect("rpc");
      tokens.word();
      signature();
      tokens.expect("returns");
      signature();
      if (!tokens.accept(";")) this.block(() => tokens.fail("an option"));
    });
  }
};
var parseProto = (path, text) => new Parser(path, new Cursor(text)).parse();
export {
  parseProto
};
