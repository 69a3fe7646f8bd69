import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);

// src/exit.ts
async function exit(code) {
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((flushed) => stream.write("", flushed)))
  );
  process.exit(code);
}

export {
  exit
};
