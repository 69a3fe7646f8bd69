// Hands the report to the runner: outputs, annotations, the log and the job summary.
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { groupBy, unique } from '../collections.js'
import { HOME } from '../home.js'
import { shortenReport, type Shown } from '../report/shorten.js'
import { codesOf, toJson, type Report } from '../report/report.js'
import { renderSummary, type Links } from '../report/summary.js'
import { renderText, unpainted } from '../report/terminal.js'
import { examplesOf, waysToWaive } from '../report/wording.js'
import type { Runner } from './runner.js'

/** The runner shows ten annotations of each level. */
const ANNOTATIONS = 10
/** A job's outputs may total 1 MB, counted in UTF-16. */
const NOTES_CHARACTERS = 400_000

/** The runner obeys `::name::` at the start of a line and `##[name]` anywhere in one. */
const inert = (text: string) => text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ')

export const log = (runner: Runner, text: string): void => runner.log(inert(text))

export function outputsOf(report: Report, reportPath: string) {
  const notes = report.releaseNotes ?? ''
  return {
    verdict: report.verdict,
    reasons: codesOf(report, 'block').join(','),
    warnings: codesOf(report, 'warning').join(','),
    mode: report.mode,
    version: report.version,
    'previous-tag': report.previousTag,
    'required-bump': report.requiredBump,
    'migration-release': report.migrationRelease,
    evidence: report.evidence,
    'run-url': report.runUrl,
    'release-notes':
      notes.length > NOTES_CHARACTERS
        ? `${notes.slice(0, NOTES_CHARACTERS)}\n\n(Cut here. The report file has the rest.)`
        : notes,
    report: reportPath,
  }
}

function annotationOf(found: Shown, report: Report): string {
  const { command } = waysToWaive(found, report)
  const next = `Next: ${found.fix}${command ? ` If it is safe, waive it: ${command}` : ''}`
  // The runner cuts a long annotation, so the examples come last.
  return [`${found.message} ${next}`, ...examplesOf(found)].join('\n')
}

function annotate(runner: Runner, report: Report): void {
  const { findings } = shortenReport(report)
  for (const [severity, level] of [
    ['block', 'error'],
    ['warning', 'warning'],
  ] as const) {
    const all = findings.filter((found) => found.severity === severity)
    // One of each code comes first, so that many of one kind do not crowd out the rest.
    const firsts = [...groupBy(all, ({ code }) => code).values()].map(([first]) => first)
    for (const found of unique([...firsts, ...all]).slice(0, ANNOTATIONS)) {
      const { code, file, line } = found.alike?.[0] ?? found
      runner.annotate(level, inert(annotationOf(found, report)), {
        title: code,
        file: file && inert(file),
        startLine: line,
      })
    }
  }
}

export async function publish(runner: Runner, report: Report, links: Links): Promise<void> {
  annotate(runner, report)
  log(runner, renderText(report, unpainted))
  const reportPath = join(await mkdtemp(join(runner.env.RUNNER_TEMP ?? tmpdir(), 'release-gate-')), 'report.json')
  await writeFile(reportPath, toJson(report))
  for (const [name, value] of Object.entries(outputsOf(report, reportPath))) runner.setOutput(name, value)
  await runner.writeSummary(renderSummary(report, links))
}

/** The page of findings in the copy of the action that is running. */
export function docsUrl({ env }: Runner): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env
  return `https://github.com/${repository || HOME}/blob/${ref || 'HEAD'}/docs/findings.md`
}
