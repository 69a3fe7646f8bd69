// Runs the jest tests in mocha, which loads them once. Stryker's jest runner loads them anew for every mutant.
import { expect } from 'expect'
import { bind } from 'jest-each'

const { it, describe, before, after, afterEach } = globalThis

function withEach(declare) {
  const plain = (name, body) => declare(name, body)
  return Object.assign(plain, { each: bind(plain, false), skip: () => undefined })
}

const test = Object.assign(withEach(it), { concurrent: withEach(it) })
Object.assign(globalThis, { expect, test, it: test, describe: withEach(describe), beforeAll: before, afterAll: after })

// The next mutant is a neighbour of this one, and likely falls to the same test. So that test moves to the front.
let killer
afterEach(function () {
  if (this.currentTest.state === 'failed') killer = this.currentTest
})
after(() => {
  for (let node = killer; node?.parent; node = node.parent) {
    const siblings = node === killer ? node.parent.tests : node.parent.suites
    siblings.unshift(...siblings.splice(siblings.indexOf(node), 1))
  }
})

for (const file of JSON.parse(process.env.MUTATE_LOAD)) await import(`../../${file.replace(/\.ts$/, '.js')}`)
