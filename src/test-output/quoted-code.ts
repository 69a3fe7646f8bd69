// Tracebacks and traces quote the test's source, which names its failure classes and labels without raising or printing them.

/** How much of a line before a word is looked at. */
const CONTEXT = 300
/** `+ grep -F "[CROSS-VERSION]" out`, from `set -x` */
const SHELL_TRACE = /^\+{1,3} /
/** `raise `, `} catch (` or `| grep `, but not `import: ` */
const STATEMENT =
  /(?:^[\s>]*|[;{:)|&]\s*)(?:raise|throw|except|catch|class|import|return|assert|echo|grep|printf)\b(?!:)[^:]*$/
/** `print("` or `label = f'`, with no closing quote */
const OPEN_STRING = /(?:\w\(|\s=\s|\belse |\bif )\s*[frb]?["'`](?:[^"'`]|\\")*$/
/** The margin of a code frame: `  > 12 |`, or a bare `   |` */
const MARGIN = /^(\s*)(>\s*)?(\d*)\s*[|│]/
/** `log("`, `// ` or `new ` */
const SIGN_OF_CODE = /["'`]|\w!?\(|\/\/|[#*=] |\b(?:new|raise|throw)\b/

/** Other programs number their lines too, so a margin alone does not make a code frame. */
function isCodeFrame(before: string, previousLine: string): boolean {
  const [, indent, pointer, number] = MARGIN.exec(before) ?? []
  if (!number) return false
  if (pointer || SIGN_OF_CODE.test(before)) return true
  return indent !== '' && MARGIN.test(previousLine.slice(0, CONTEXT))
}

/** The part of the line that leads up to a position. */
export const textBefore = (line: string, at: number): string => line.slice(Math.max(0, at - CONTEXT), at)

/** Whether the word at this position of the line is part of source code. */
export function isInCode(line: string, at: number, previousLine: string): boolean {
  const before = textBefore(line, at)
  if (SHELL_TRACE.test(line) || STATEMENT.test(before) || OPEN_STRING.test(before)) return true
  return isCodeFrame(line.slice(0, Math.min(at, CONTEXT)), previousLine)
}

/** In a pytest traceback, indented lines and the one marked `>` are source code. */
export const isTracebackSource = (line: string): boolean => /^[\s>]/.test(line)
