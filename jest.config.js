export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  globalSetup: '<rootDir>/__tests__/support/fresh-bundle.js',
  // By default jest leaves one core idle, which on two cores is half the machine.
  maxWorkers: '100%',
  // Generous, since no test asserts a time and some machines are slow.
  testTimeout: 120_000,
}
