// Runs the jest tests in mocha, which loads them once. Stryker's jest runner loads them anew for every mutant.
import { expect } from 'expect'
import { bind } from 'jest-each'

const { it, describe, before, after } = globalThis

function withEach(declare) {
  const plain = (name, body) => declare(name, body)
  return Object.assign(plain, { each: bind(plain, false), skip: () => undefined })
}

const test = Object.assign(withEach(it), { concurrent: withEach(it) })
Object.assign(globalThis, { expect, test, it: test, describe: withEach(describe), beforeAll: before, afterAll: after })

for (const file of JSON.parse(process.env.MUTATE_LOAD)) await import(`../../${file.replace(/\.ts$/, '.js')}`)
