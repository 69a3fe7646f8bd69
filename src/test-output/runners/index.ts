import { cargo } from './cargo.js'
import { ctest } from './ctest.js'
import { dotnet } from './dotnet.js'
import { ginkgo } from './ginkgo.js'
import { go } from './go.js'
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

/** Every runner sees every line. */
export const RUNNERS: Runner[] = [
  cargo,
  ctest,
  dotnet,
  ginkgo,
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
