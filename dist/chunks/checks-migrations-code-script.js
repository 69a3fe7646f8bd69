import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/code/script.ts
function encodingOf(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return "utf16le";
  return bytes.toString().includes("\uFFFD") ? "latin1" : "utf8";
}
async function readScript({ repository }, file) {
  const bytes = Buffer.from(await repository.blob(file));
  const encoding = encodingOf(bytes);
  const saved = bytes.toString(encoding);
  const text = saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return { path: file.path, text, encoding, hasByteOrderMark: saved.startsWith("\uFEFF") };
}

export {
  readScript
};
