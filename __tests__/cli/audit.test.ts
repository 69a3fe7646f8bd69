import { join } from 'node:path'
import { BREAKING, extend, migration, POLICY, PROTO, replace, STATE, WHOLE_POLICY } from '../support/project.js'
import { checkout, oneLineError } from './in-process.js'

const inPatch = { tag: 'v1.0.1', change: migration(4), notes: BREAKING }
const verdicts = ({ releases }) => releases.map(({ tag, previousTag, verdict }) => `${previousTag} ${tag} ${verdict}`)

test('an audit judges each release against the one before, and says what it compared and ignored', () => {
  const past = ['v1.0.0', inPatch, 'v1.0.2', 'v1.1.0-rc.1', 'v1.1.0']
  return checkout({ policy: `${WHOLE_POLICY}withdrawn: 1.0.2`, past }, async ({ cli, json, git }) => {
    for (const tag of ['latest', 'web-2.0.0', 'v1.1', '1.1.0']) await git('tag', tag, 'v1.1.0')
    const compared = 'surfaces, formats, migrations, golden files, protos'
    const { code, stdout, stderr } = await cli('audit')
    expect([code, stderr]).toEqual([1, ''])
    expect(stdout.split('\n\n')).toEqual([
      expect.stringMatching(
        /^Release {2}After {3}Compared +Verdict {2}Reasons\nv1.0.1 {3}v1.0.0 {2}\S.* {2}block {4}version.bump-too-small\nv1.1.0 {3}v1.0.1 {2}\S.* {2}pass$/,
      ),
      expect.stringMatching(/^v1.0.1\nx version.bump-too-small .*\n {2}1.0.1 is a patch release.*$/),
      expect.stringMatching(/^Ignored 6 tags:\n(.*\n)* {2}not a version: `latest`\n/),
      '1 of 2 releases would have been blocked. The nightly was not checked.\n',
    ])
    expect(stdout.split('\n')[1]).toContain(compared)

    const whole = await json('audit')
    expect(whole.findings).toContainEqual(expect.objectContaining({ tag: 'v1.0.1', code: 'version.bump-too-small' }))
    expect(Object.fromEntries(whole.ignored.map(({ tag, reason }) => [tag, reason]))).toEqual({
      latest: 'not a version',
      'web-2.0.0': 'another prefix',
      'v1.1.0-rc.1': 'pre-release',
      'v1.0.2': 'withdrawn',
      'v1.1': 'floating',
      '1.1.0': 'same version as another',
    })
    const later = await json('audit --from v1.0.1')
    expect([later.verdict, verdicts(later)]).toEqual(['pass', ['v1.0.1 v1.1.0 pass']])

    const shown = await cli('audit', { columns: 200 })
    expect(shown.stdout).toMatch(/^\x1b\[1mRelease.*\n\x1b\[31mv1.0.1.*\nv1.1.0.*\n\n\x1b\[1mv1.0.1/)
    expect(shown.stderr).toMatch(/Auditing v1.0.1 \(1 of 2\).*Auditing v1.1.0 \(2 of 2\)\r\x1b\[J$/s)

    expect(await cli('audit --from v1.1.0-rc.1')).toMatchObject(oneLineError('ignores \\(pre-release'))
    expect(await cli('audit --from v1.1.0')).toMatchObject(oneLineError('the last release'))
    expect(await cli('audit --from v7')).toMatchObject(oneLineError('not a tag.* such as `v1.0.0` or `v1.0.1`\\.'))
  })
})

test('where nothing was compared, it shows no pass', () => {
  const policy = `formats: { usage: { version: { file: ${STATE}, symbol: CURRENT_STATE_SCHEMA_VERSION }, since: 1.2.0 } }`
  return checkout({ policy, past: ['v1.0.0', 'v1.1.0', 'v1.2.0', 'v1.3.0'] }, async ({ cli, json }) => {
    expect(await cli('audit')).toMatchObject({
      code: 0,
      stdout: `Release  After   Compared  Verdict      Reasons
v1.1.0   v1.0.0  nothing   not checked
v1.2.0   v1.1.0  formats   pass
v1.3.0   v1.2.0  formats   pass

0 of 3 releases would have been blocked. In 1, the policy found nothing to compare. The nightly was not checked.
`,
    })
    expect((await json('audit')).releases.map(({ compared }) => compared)).toEqual([[], ['Formats'], ['Formats']])
  })
})

test('a release that could not be checked outranks one that is blocked', () => {
  const past = ['v1.0.0', inPatch, { tag: 'v1.1.0', change: { 'CHANGELOG.md': Buffer.from('# Log', 'utf16le') } }]
  return checkout({ past, notes: null }, async ({ cli, json }) => {
    const whole = await json('audit')
    expect([whole.verdict, verdicts(whole)]).toEqual(['error', ['v1.0.0 v1.0.1 block', 'v1.0.1 v1.1.0 error']])
    const { code, stdout, stderr } = await cli('audit --debug')
    expect([code, stderr]).toEqual([2, expect.stringMatching(/\n +at /)])
    expect(stdout).toMatch(/nothing +error +error.config\n[^]*\n {2}Next: Save it as UTF-8.\n\n/)
    expect(stdout).toContain('1 of 2 releases would have been blocked, and 1 could not be checked. The')
  })
})

test('a waiver with no version holds only for the release that first had it', () => {
  const waiver = extend(POLICY, "waivers: [{ code: proto.incompatible, subject: '*', reason: Unused. }]")
  const retype = (tag, from, to, more) => ({ tag, change: [replace(PROTO, from, to), more] })
  const past = [
    'v1.0.0',
    retype('v1.1.0', 'int64', 'float'),
    retype('v1.2.0', 'float', 'double', waiver),
    retype('v1.3.0', 'double', 'bytes'),
  ]
  return checkout({ past }, async ({ json }) => {
    expect((await json('audit')).releases.map(({ verdict }) => verdict)).toEqual(['block', 'pass', 'block'])
  })
})

test('it needs two releases', () =>
  checkout({ past: ['v1.0.0', 'v1.1.0'] }, async ({ cli, git, scratch }) => {
    expect((await cli('audit')).code).toBe(0)
    await git('tag', '-d', 'v1.0.0')
    expect(await cli('audit')).toMatchObject(oneLineError('has 1 release tag. Run'))
    await git('tag', 'latest')
    expect(await cli('audit')).toMatchObject(oneLineError('It ignores `latest`'))
    await git('init', '-q', '../empty')
    expect(await cli('audit', { cwd: join(scratch, 'empty') })).toMatchObject(oneLineError('no commits'))
  }))
