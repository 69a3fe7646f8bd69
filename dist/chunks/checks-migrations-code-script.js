import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/code/script.ts
import { isUtf8 } from "node:buffer";
async function readScript({ repository }, file) {
  const bytes = Buffer.from(await repository.blob(file));
  const isUtf16 = bytes[0] === 255 && bytes[1] === 254;
  const otherwise = isUtf8(bytes) ? "utf8" : "latin1";
  const text = bytes.toString(isUtf16 ? "utf16le" : otherwise);
  return { path: file.path, text: text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n") };
}

export {
  readScript
};
