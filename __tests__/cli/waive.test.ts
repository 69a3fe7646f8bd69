import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'yaml'
import { addWaivers } from '../../src/policy/add-waivers.js'
import { BREAKING, migration, POLICY, PROTO, replace, STATE, WHOLE_POLICY } from '../support/project.js'
import { checkout, oneLineError } from './in-process.js'

describe('adding a waiver', () => {
  const one = { code: 'golden.missing', subject: ['a'], reason: 'Why not' }
  const block = (indent) =>
    ['- code: golden.missing', '  subject: a', '  reason: "Why not"'].map((line) => `${indent}${line}\n`).join('')
  const flow = '{ code: golden.missing, subject: a, reason: "Why not" }'
  const json = '{ "code": "golden.missing", "subject": "a", "reason": "Why not" }'
  const old = '{ code: golden.modified, subject: b, reason: c }'
  const section = `waivers:\n${block('  ')}`

  // What is added stands between « and ».
  const LAYOUTS = [
    `«${section}»`,
    `# Nothing yet\n«${section}»`,
    `formats: {} # None\n\n# The end\n«${section}»`,
    `formats: {}«\n${section}»`,
    `  formats: {}\n«  waivers:\n${block('    ')}»`,
    `---\nformats: {}\n«${section}»...\n`,
    `waivers:\n«${block('  ')}»formats: {}\n`,
    `waivers: # None\n«${block('  ')}»  # - old\nformats: {}\n`,
    `formats: {}\nwaivers:«\n${block('  ')}»`,
    `waivers:\n- ${old} # Ours\n«${block('')}»\n# Next\nformats: {}\n`,
    `waivers:\n    - code: golden.modified\n      subject: b\n      reason: |\n        Two\n        lines\n«${block('    ')}»formats: {}\n`,
    `'waivers':\n  - ${old}«\n${block('  ')}»`,
    `waivers: [«${flow}»] # None\n`,
    `waivers: [${old}«, ${flow}»]\n`,
    `waivers: [\n  ${old}«,\n  ${flow}», # Ours\n]\n`,
    `waivers: [${old}«,\n ${flow}»\n ]\n`,
    `{«"waivers": [${json}]»}`,
    `{"formats":{}«, "waivers": [${json}]»}`,
    `{\n\t"formats": {\n\t}«,\n\t"waivers": [${json}]»\n}\n`,
    `{\n  "waivers": [«${json}»],\n  "formats": {}\n}\n`,
  ]
  const SAVED = {
    LF: (text) => text,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    'a byte order mark': (text) => `\ufeff${text}`,
  }
  describe.each(Object.entries(SAVED))('with %s', (name, saved) => {
    // A file of one line does not show its line ends.
    const shown = LAYOUTS.filter((layout) => !name.startsWith('CR') || layout.replace(/«[^]*»/, '').includes('\n'))
    test.each(shown)('%j', (layout) => {
      const [before, after] = [layout.replace(/«[^]*»/, ''), layout.replace(/[«»]/g, '')].map(saved)
      expect(addWaivers('p.yml', before, [one])).toBe(after)
    })
  })

  test.each([
    ['waivers: ~ # None\n', `waivers: [${flow}] # None\n`],
    ['{ "waivers": null }', `{ "waivers": [${json}] }`],
  ])('in place of a null: %j', (before, after) => expect(addWaivers('p.yml', before, [one])).toBe(after))

  test.each(['', 'waivers: []', '{}', 'waivers:', '{ "waivers": null }'])('any text stays text in %j', (before) => {
    const subject = [
      'true',
      'Null',
      '1.10',
      '*',
      '- a: #b',
      'it\'s "x"',
      'a\nb\r\\',
      '\x85\u2028\u202e\x7f\ufeffé',
      'a, b]',
    ]
    const waivers = [{ version: '1.10.0', code: 'golden.missing', subject, reason: "Header: it's #1" }, one]
    const after = addWaivers('p.yml', before, waivers)
    expect(parse(after).waivers).toEqual([waivers[0], { ...one, subject: 'a' }])
    expect(after).toMatch(/^[\n -~é]*$/)
  })

  test.each([`<<: { waivers: [${old}] }\n`, 'waivers: &none []\nwithdrawn: *none\n'])('%j is left alone', (text) => {
    expect(() => addWaivers('p.yml', text, [one])).toThrow('without changing what else it says')
  })
})

describe('waive', () => {
  const retype = [replace(PROTO, 'int64', 'bool'), replace(PROTO, 'string', 'int32')]
  const policyIn = (folder) => readFileSync(join(folder, POLICY), 'utf8')

  test('waives what blocks, once, and the committed release passes', () => {
    const policy = `\ufeff${WHOLE_POLICY.replaceAll('\n', '\r\n')}`
    const change = [retype, { 'tests/golden/v3/usage.bin': 'x' }]
    return checkout({ policy, change }, async ({ cli, git, folder }) => {
      const waive = () => cli(['waive', 'v2.2.0', '--reason', ' Unused '], { cwd: join(folder, 'src') })
      expect(await waive()).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(
          /^Passed[^]*\nWaived 3 findings \(`golden.modified` and `proto.incompatible`\).*commit it\.\n$/,
        ),
      })
      const added = `waivers:
  - code: golden.modified
    subject: tests/golden/v3/usage.bin
    reason: Unused
  - code: proto.incompatible
    subject:
      - meter.Usage.total
      - meter.Usage.unit
    reason: Unused
`
      expect(await waive()).toMatchObject({ code: 0, stdout: expect.stringMatching(/\nNothing was waived\.\n$/) })
      expect(policyIn(folder)).toBe(policy + added.replaceAll('\n', '\r\n'))
      await git('commit', '-qam', 'Waive')
      expect((await cli('check v2.2.0')).code).toBe(0)
    })
  })

  test('exits with 1 where something is left, and waives no warning', () => {
    const change = [migration(4), retype, replace(PROTO, 'package meter', 'package meter.v1')]
    return checkout({ change, tagged: true }, async ({ cli, folder }) => {
      const waive = () => cli('waive v2.2.0 --offline --reason Unused')
      const left = /x changelog.breaking-missing[^]*Then delete `v2.2.0`.* What still blocks cannot be waived/
      expect(await waive()).toMatchObject({ code: 1, stdout: expect.stringMatching(left) })
      expect(await waive()).toMatchObject({ code: 1, stdout: expect.stringContaining('Nothing that blocks can be') })
      expect(parse(policyIn(folder)).waivers.map(({ code }) => code)).toEqual(['proto.incompatible'])
    })
  })

  test.each([
    ['a release', {}, '2.2.0'],
    ['a preview', { notes: null }, '2.1.1'],
  ])('names the version where the last release spent the same waiver, in %s', (_, spec, version) => {
    const policy = `${WHOLE_POLICY}waivers: [{ code: proto.incompatible, subject: meter.Usage.total, reason: Unused }]`
    return checkout({ policy, change: retype, ...spec }, async ({ cli, folder }) => {
      expect((await cli('waive --offline --reason Unused')).code).toBe(0)
      expect(parse(policyIn(folder)).waivers.map((waiver) => waiver.version)).toEqual([undefined, version])
    })
  })

  test('says so where it waives the proof', () =>
    checkout({ policy: `${WHOLE_POLICY}nightly: { waivable: true }`, runs: [] }, async ({ cli }) => {
      const said = expect.stringMatching(/^Passed.* no proof[^]*`nightly.missing`\) in .* now has no proof/)
      expect(await cli('waive --reason Outage')).toMatchObject({ code: 0, stdout: said })
    }))

  test('writes the file that `--config` names', () =>
    checkout({ change: retype }, async ({ json, folder, scratch }) => {
      writeFileSync(join(scratch, 'draft.yml'), WHOLE_POLICY)
      expect(
        (await json('waive --offline --reason Unused --config ../../draft.yml', { cwd: join(folder, 'src') })).verdict,
      ).toBe('pass')
      expect(readFileSync(join(scratch, 'draft.yml'), 'utf8')).toContain('waivers:')
      expect(policyIn(folder)).toBe(WHOLE_POLICY)
    }))

  test('gives a project that has only inputs its first policy, by the command that the gate prints', () =>
    checkout({ policy: undefined, tag: 'v2.1.1', notes: BREAKING }, async ({ cli, json, folder }) => {
      const { waive } = await json(`check v2.1.1 --offline --schema-file ${STATE}`)
      const line = waive.replace('release-gate', '').replace('WHY', 'Mislabelled')
      rmSync(dirname(join(folder, POLICY)), { recursive: true })
      expect((await cli(line)).code).toBe(0)
      expect(parse(policyIn(folder))).toEqual({
        waivers: [{ code: 'version.bump-too-small', subject: 'breaking', reason: 'Mislabelled' }],
      })
    }))

  test('changes nothing on a mistake', () =>
    checkout({ change: retype }, async ({ cli, folder }) => {
      for (const words of [[], ['--reason', 'WHY'], ['--reason', ' ']])
        expect(await cli(['waive', ...words])).toMatchObject(oneLineError('--reason'))
      const waive = (flags = '') => cli(`waive --offline --reason Unused ${flags}`)
      expect(await waive('--previous-tag v9')).toMatchObject(oneLineError('does not exist.*Nothing was waived'))
      expect(policyIn(folder)).toBe(WHOLE_POLICY)

      writeFileSync(join(folder, POLICY), Buffer.from(`${WHOLE_POLICY}# caf\xe9`, 'latin1'))
      expect(await waive()).toMatchObject(oneLineError('not UTF-8'))
      rmSync(join(folder, POLICY))
      expect(await waive()).toMatchObject(oneLineError('not in the work tree'))
      expect(existsSync(join(folder, POLICY))).toBe(false)
      mkdirSync(join(folder, POLICY))
      expect(await waive()).toMatchObject(oneLineError('cannot be opened'))
    }))

  test('writes nothing if the release cannot be judged with the waivers', () =>
    checkout({ change: retype, runs: [] }, async ({ cli, folder }) => {
      expect(await cli('waive --start-nightly --reason Unused')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('would not start'),
      })
      expect(policyIn(folder)).toBe(WHOLE_POLICY)
    }))

  test('says so if the policy cannot be written', () =>
    checkout({ policy: undefined, tag: 'v2.1.1', notes: BREAKING }, async ({ cli, folder }) => {
      symlinkSync('gone/policy.yml', join(folder, POLICY))
      expect(await cli(`waive --offline --reason Unused --schema-file ${STATE}`)).toMatchObject(
        oneLineError('cannot be written'),
      )
    }))
})
