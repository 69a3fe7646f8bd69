// The gate leaves wrapping to the terminal. A page cannot, and a terminal breaks inside words.

function wrapLine(line, width) {
  const [first, ...words] = line.split(/(?<=\S) /)
  const indent = ' '.repeat(first.search(/\S|$/) + 2)
  const lines = [first]
  for (const word of words) {
    if (lines.at(-1).length + 1 + word.length > width) lines.push(indent + word.trimStart())
    else lines[lines.length - 1] += ` ${word}`
  }
  return lines
}

export const wrap = (text, width = 110) =>
  text
    .split('\n')
    .flatMap((line) => wrapLine(line, width))
    .join('\n')
