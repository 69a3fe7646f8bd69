import { captured, lines, testCaptured, testQuotes, testTyped } from './support.js'

testCaptured({
  'ginkgo-json': '1 passed, 1 skipped, unnamed, hint',
  'ginkgo-loss': '1 passed, 1 failed, 1 explained, proof-failed, state-loss',
  'ginkgo-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'ginkgo-pass': '2 passed, proof',
  'ginkgo-rerun': '2 passed, rerun, unnamed, hint',
  'ginkgo-skip': '1 passed, 1 skipped, proof-skipped',
  'ginkgo-succinct': '2 passed, 2 skipped, unnamed, hint',
  'ginkgo2-absent': '1 passed',
  'ginkgo2-dots-fail': '1 passed, 1 failed, unnamed, proof-failed',
  'ginkgo2-go-dots': '2 passed, proof, hint',
  'ginkgo2-go-fail': '1 passed, 1 failed, proof, proof-failed',
  'ginkgo2-go-none': 'empty',
  'ginkgo2-go-pass': '2 passed, proof',
  'ginkgo2-hook': '1 failed, 1 other-failed',
  'ginkgo2-json-none': 'empty',
  'ginkgo2-label-vv': '1 passed, 1 skipped, 1 other-skipped, proof',
  'ginkgo2-label': '1 passed, 1 skipped, proof, hint',
  'ginkgo2-other': '1 passed, 1 skipped, 1 other-skipped, proof',
  'ginkgo2-parallel': '2 passed, proof',
  'ginkgo2-pending': '1 passed, 1 skipped, proof-skipped',
  'ginkgo2-retry': '2 passed, rerun, proof',
  'ginkgo2-setup': '2 skipped, hint',
  'ginkgo2-skip': '1 passed, 1 skipped, proof-skipped',
  'ginkgo2-succinct-fail': '1 passed, 1 failed, unnamed, proof-failed',
  'go-cached': '3 passed, replayed, proof-replayed',
  'go-compat-json': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
  'go-compat': '1 passed, 1 failed, 1 explained, proof, proof-failed, compatibility',
  'go-main': 'quiet',
  'go-none': 'empty',
  'go-pass-json': '3 passed, proof',
  'go-pass': '3 passed, proof',
  'go-quiet-fail': '1 failed, proof-failed',
  'go-quiet': 'empty, quiet',
  'go-skip-json': '2 passed, 1 skipped, proof, proof-skipped',
  'go-skip': '2 passed, 1 skipped, proof, proof-skipped',
  'go-timeout': '1 passed, 1 failed, proof-failed, unfinished',
  'gotestsum-dots-other': '2 passed, 1 skipped, 1 other-skipped, unnamed, hint',
  'gotestsum-pkgname-cached': '3 passed, unnamed, task-replayed, hint',
  'gotestsum-pkgname-fail': '1 passed, 1 failed, unnamed, proof-failed, hint',
  'gotestsum-pkgname-other': '2 passed, 1 skipped, 1 other-skipped, hint',
  'gotestsum-pkgname-retry': '1 passed, rerun, unnamed, hint',
  'gotestsum-standard-verbose-fail': '1 passed, 1 failed, proof-failed',
  'gotestsum-standard-verbose-other': '2 passed, 1 skipped, 1 other-skipped, proof',
  'gotestsum-testname-cached': '3 passed, replayed, proof-replayed',
  'gotestsum-testname-fail': '1 passed, 1 failed, proof-failed',
  'gotestsum-testname-none': 'empty',
  'gotestsum-testname-other': '2 passed, 1 skipped, 1 other-skipped, proof',
  'gotestsum-testname-retry': '3 passed, rerun, proof',
  'gotestsum-testname-skip': '2 passed, 1 skipped, proof, proof-skipped',
})

const goTest = (name, result = 'PASS') => lines(`=== RUN   ${name}`, `--- ${result}: ${name} (0.00s)`)

testTyped([
  [lines(goTest('TestA'), '=== RUN   TestB'), '1 passed, unfinished'],
  ['=== RUN   TestA\nwaiting...--- SKIP: TestA (0.00s)', '1 skipped, 1 other-skipped'],
  [lines(goTest('TestUpgrade'), 'ok  \tmeter/up\t0.1s [no tests to run]'), 'empty'],
  [
    lines(goTest('TestA'), goTest('TestB', 'SKIP'), 'ok  \tmeter/upgrade\t0.1s'),
    '1 passed, 1 skipped, proof, proof-skipped',
  ],
  [
    lines(goTest('TestA'), 'ok  \tmeter/sum\t(cached)', goTest('TestUpgrade'), 'ok  \tmeter/up\t0.1s'),
    '2 passed, proof, replayed',
  ],
  // MORE
])

testQuotes([['go-pass', 'empty', []]])
