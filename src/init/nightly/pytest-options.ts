// The options that pytest takes from the project's settings, and that no workflow shows.
import { posix } from 'node:path'

const SETTINGS = ['pytest.ini', 'pyproject.toml', 'tox.ini', 'setup.cfg']
/** `addopts = ["-q"]`, `addopts = """…"""`, or a line and the indented ones below it */
const ADDOPTS = /^addopts\s*=[ \t]*(?:\[([^\]]*)\]|"""([^]*?)"""|"(.*)"\s*$|(.*(?:\r?\n[ \t]+.*)*))/m
const WORD = /(?:"[^"]*"|'[^']*'|[^\s,"'])+/g

export async function pytestOptions(folder: string, read: (path: string) => Promise<string>): Promise<string[]> {
  const texts = await Promise.all(SETTINGS.map((name) => read(posix.join(folder, name))))
  // Only one of the groups has matched.
  const options = ADDOPTS.exec(texts.join('\n'))?.slice(1).join('') ?? ''
  const words = options.replace(/#.*/g, '').replaceAll('\\"', '"').match(WORD) ?? []
  return words.map((word) => word.replace(/["']/g, ''))
}
