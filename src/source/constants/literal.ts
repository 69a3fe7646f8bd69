// The value of a number or string literal, however a language dresses it.

/** `"3"`, `b'3'`, `"3"sv`; but none with an escape or embedded code. */
const STRING = /^[rbuL]?(["'`])([^"'`\\${}\n]*)\1(?:sv?)?$/
/** `0x1f`, `0b11`, `0o17`, `1.10`, each maybe with a type: `3u8`, `3UL`, `3n` */
const NUMBER = /^(?:(0x[\da-f]+?|0b[01]+|0o[0-7]+)|(\d+(?:\.\d+)?))(?:[ui](?:8|16|32|64|128|size)|[ul]{1,3}|n)?$/i
/** `1.2.3` or `1.2.3-rc1` without quotes, as in a properties file. */
const BARE_VERSION = /^\d+(\.\d+)+$|^\d+\.\d+\.\d+-?[A-Za-z][\w.-]*$/

/** Types whose cast or constructor keeps the value: `uint16`, `u8`, `unsigned long`, `UINT32_C`, `SchemaVersion` */
const TYPE = String.raw`(?:std::)?(?:u?int\w*|[ui](?:8|16|32|64|size)|(?:unsigned )?(?:long|short|char|int)|unsigned|byte|size_t|str|string|String|BigInt|U?INT\d+_C|(?:[A-Z]\w*|schema|format|state)?Version)`

/** Each has the value in its group. */
const WRAPPERS = [
  /^\((.*)\)$/s, // (3)
  /^\{(.*)\}$/s, // {3}
  /^(.*\S)\s+(?:as|satisfies)\s+[\w.]+$/s, // 3 as const
  /^(.*)\.(?:toU?(?:Byte|Short|Int|Long)\(\)|freeze)$/s, // 3.toByte()
  new RegExp(String.raw`^\(${TYPE}\)(.*)$`, 's'), // (byte) 3
  // uint16(3), Version::new(3)
  new RegExp(String.raw`^(?:${TYPE}|static_cast<${TYPE}>|Integer|Long)(?:::new|\.valueOf|\.of)?\s*[({](.*)[)}]$`, 's'),
]

/** `7 + sys.version_info.major`, `7 + (sys.version_info[0] - 2)`: what is pickled also depends on the interpreter. */
const PLUS_PYTHON_MAJOR = /^(\d+) ?\+ ?\(?sys\.version_info(?:\[0\]|\.major)(?: ?- ?(\d+))?\)?$/
const PYTHON_MAJOR = 3n

function bareValue(text: string): string | undefined {
  if (!/^\d/.test(text)) return STRING.exec(text)?.[2]
  const [, base, less = '0'] = PLUS_PYTHON_MAJOR.exec(text) ?? []
  if (base) return String(BigInt(base) + PYTHON_MAJOR - BigInt(less))
  const [, prefixed, decimal] = NUMBER.exec(text.replace(/[_']/g, '')) ?? []
  if (prefixed) return BigInt(prefixed).toString()
  return decimal ?? BARE_VERSION.exec(text)?.[0]
}

function unwrap(text: string): string | undefined {
  for (const wrapper of WRAPPERS) {
    const inner = wrapper.exec(text)?.[1]
    if (inner !== undefined) return inner.trim()
  }
  return undefined
}

/** Undefined for anything that needs computing. */
export function literalValue(expression: string): string | undefined {
  let text: string | undefined = expression.replaceAll('\\\n', ' ').trim()
  for (; text !== undefined; text = unwrap(text)) {
    const value = bareValue(text)
    if (value !== undefined) return value
  }
  return undefined
}
