// What a runner's command line lacks for its log to prove a test.

/** Takes the words after the runner's name. Says what to change, if anything. */
export type Advice = (words: string[]) => string | undefined

const unless =
  (flags: RegExp, advice: string): Advice =>
  (words) =>
    flags.test(` ${words.join(' ')} `) ? undefined : advice

/** pytest's `-rA` and `-rP` */
export const showsPassedOutput = (word: string): boolean => /^-r\w*[AP]/.test(word)

/** pytest names files unless it is quiet or spreads its tests over processes. */
function forPytest(words: string[]): string | undefined {
  const times = (letter: string, option: string) =>
    words.filter((word) => word === option).length +
    words
      .filter((word) => /^-[qvsxl]+$/.test(word))
      .join('')
      .split(letter).length -
    1
  const verbosity = times('v', '--verbose') - times('q', '--quiet')
  const isSpread = words.some((word) => /^(?:-n|--numprocesses)/.test(word))
  const hasNames = verbosity > 0 || (verbosity === 0 && !isSpread) || words.some(showsPassedOutput)
  return hasNames ? undefined : 'Add `-rA`'
}

/** CI keeps Go's cache between runs, and a cached result is no proof. */
const forGo: Advice = (words) =>
  unless(/ -(?:v|json)\b/, 'Add `-v -count=1`')(words) ?? unless(/ -count[= ]/, 'Add `-count=1`')(words)

const withoutQuiet: Advice = (words) => {
  const quiet = words.find((word) => word === '-q' || word === '--quiet')
  return quiet && `Take out \`${quiet}\``
}

/** `--reporter=dot`, `-R min` */
const withUsualReporter: Advice = (words) =>
  /(?:--(?:test-)?reporter|-R)[= ](?:dots?|min|progress)\b/.test(words.join(' '))
    ? 'Use the default reporter'
    : undefined

export const ADVICE = {
  pytest: forPytest,
  unittest: unless(/ (?:-v|--verbos)/, 'Add `-v`'),
  go: forGo,
  gotestsum: (words) =>
    unless(/ (?:-f|--format)[= ]standard-(?:verbose|json) /, 'Add `--format standard-verbose`')(words) ??
    forGo([...words, '-v']),
  quietable: withoutQuiet,
  javascript: withUsualReporter,
  playwright: unless(/ --reporter[= ]\S*list/, 'Add `--reporter=list`, unless its settings have that'),
  gradle: () => "Upload Gradle's JUnit XML, and name the artifact with `junit`",
  dotnet: unless(/verbosity=(?:normal|detailed)/, 'Add `--logger "console;verbosity=normal"`'),
  rspec: unless(/ (?:-fd|d|doc|documentation) |=doc/, 'Add `--format documentation`'),
} satisfies Record<string, Advice>
