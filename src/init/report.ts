// What `init` tells the user.
import type { Offer, Setting } from './discovery.js'
import { unique } from '../collections.js'
import { codesOf, type Report } from '../report/report.js'
import { oneLine } from '../text.js'
import { fit, paint } from '../cli/terminal.js'
import { linesOf } from './draft.js'
import type { Survey } from './survey.js'

const section = (title: string, lines: string[]) =>
  lines.length ? `${paint('bold', title)}\n${lines.join('\n')}\n\n` : ''

/** These lines are to be pasted, so they are never folded. */
const toPaste = (setting: Setting) => linesOf(setting).map((line) => `      ${line}`)

function rowsOf({ discoveries }: Survey): string[] {
  const width = Math.max(...discoveries.map(({ title }) => title.length)) + 2
  return discoveries.flatMap(({ title, says }) =>
    says.map((text, at) => fit(`  ${(at ? '' : title).padEnd(width)}${text}`)),
  )
}

const describeOffer = ({ text, add, command }: Offer) => [
  fit(`  ${text}`),
  ...(add ? toPaste(add) : []),
  ...(command ? [`      ${oneLine(command, Infinity)}`] : []),
]

function describeTrial(report: Report): string[] {
  const { tag = '', verdict, findings } = report
  if (verdict === 'pass') return [`  ${oneLine(tag)}  ${paint('green', verdict)}`]
  const cause = findings.find(({ severity }) => severity === 'block')
  return [
    `  ${oneLine(tag)}  ${paint('red', verdict)}  ${codesOf(report, 'block').join(', ')}`,
    fit(`    ${cause?.message ?? ''}`),
  ]
}

export function describeSurvey(survey: Survey): string {
  const { discoveries, offers, choices, trials, guards } = survey
  // A section's name stands once.
  const examples = guards ? [] : unique(discoveries.flatMap(({ example }) => (example ? toPaste(example) : [])))
  return [
    section('Found in the last commit:', rowsOf(survey)),
    section('For you to decide:', offers.flatMap(describeOffer)),
    section(
      'Chosen:',
      choices.map((choice) => fit(`  ${choice}`)),
    ),
    section('What it would have said of the last releases, the nightly aside:', trials.flatMap(describeTrial)),
    section('To name them yourself, write such lines in the policy:', examples),
  ].join('')
}
