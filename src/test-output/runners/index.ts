import { bun } from './bun.js'
import { cargo } from './cargo.js'
import { ctest } from './ctest.js'
import { deno } from './deno.js'
import { dotnet } from './dotnet.js'
import { go } from './go/index.js'
import { gradle } from './gradle.js'
import { jest } from './jest.js'
import { mocha } from './mocha.js'
import { nextest } from './nextest.js'
import { nodeTest } from './node-test.js'
import { nx } from './nx.js'
import { others } from './others.js'
import { playwright } from './playwright.js'
import { pytest } from './pytest.js'
import { rspec } from './rspec.js'
import type { Runner } from './runner.js'
import { surefire } from './surefire.js'
import { tap } from './tap.js'
import { turbo } from './turbo.js'
import { unittest } from './unittest.js'
import { vitest } from './vitest.js'

/** A line may be taken by several, since runners mark their tests alike. */
export const RUNNERS: Runner[] = [
  bun,
  cargo,
  ctest,
  deno,
  dotnet,
  go,
  gradle,
  jest,
  mocha,
  nextest,
  nodeTest,
  nx,
  others,
  playwright,
  pytest,
  rspec,
  surefire,
  tap,
  turbo,
  unittest,
  vitest,
]
