import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/checks/migrations/edits/script.ts
function decode(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return [bytes.toString("utf16le"), "utf16le"];
  const text = bytes.toString();
  return text.includes("\uFFFD") ? [bytes.toString("latin1"), "latin1"] : [text, "utf8"];
}
async function readScript({ repository }, file) {
  const { buffer, byteOffset, length } = await repository.blob(file);
  const [saved, encoding] = decode(Buffer.from(buffer, byteOffset, length));
  const text = saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return { path: file.path, text, encoding, hasByteOrderMark: saved.startsWith("\uFEFF") };
}

export {
  readScript
};
