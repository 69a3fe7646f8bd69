import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/code/script.ts
async function readScript({ repository }, file) {
  const bytes = Buffer.from(await repository.blob(file));
  const unicode = bytes.toString(bytes[0] === 255 && bytes[1] === 254 ? "utf16le" : "utf8");
  const text = unicode.includes("\uFFFD") ? bytes.toString("latin1") : unicode;
  return { path: file.path, text: text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") };
}

export {
  readScript
};
