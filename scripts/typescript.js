// Module hooks that let a script import src/, so that it runs on the tests' clock and needs no fresh dist/.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import transform from '../__tests__/support/transform.js'

const SOURCE = new URL('../../src/', import.meta.url).href

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : ''
  return next(url.startsWith(SOURCE) ? url.replace(/\.js$/, '.ts') : specifier, context)
}

export function load(url, context, next) {
  if (!url.startsWith(SOURCE)) return next(url, context)
  const path = fileURLToPath(url)
  return { format: 'module', source: transform.process(readFileSync(path, 'utf8'), path).code, shortCircuit: true }
}
