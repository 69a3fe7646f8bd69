import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/source/text-builder.ts
var TextBuilder = class {
  joined = [];
  recent = [];
  add(piece) {
    if (this.recent.push(piece) < 4096) return;
    this.joined.push(this.recent.join(""));
    this.recent = [];
  }
  text() {
    return this.joined.concat(this.recent).join("");
  }
};

export {
  TextBuilder
};
