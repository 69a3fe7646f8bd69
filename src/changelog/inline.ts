// Inline markup, reduced to what a reader sees.

/** `[label](url)` and `![label](url)`, where the URL may hold a pair of brackets. */
const LINK = /!?\[([^[\]]*)\]\([^()]*(?:\([^()]*\)[^()]*){0,20}\)/g
/** reStructuredText's `` `label <url>`_ `` */
const RST_LINK = /`([^`<]*)<[^`<>]*>`__?/g
/** `<b>`, `</em>` */
const EMPHASIS_TAG = /<\/?(?:b|strong|em|i)>/gi
const TAG = /<\/?[a-z][^<>]*>/gi
/** `:boom:` and `💥`, but not the role in `` :pr:`4` ``. */
const EMOJI = /(?<![\w:]):[a-z][a-z_\d]+:(?![`\w])|[\p{Extended_Pictographic}\ufe0f\u200d]{1,200}/gu
/** The backslash of `\*` or `\_`. */
const ESCAPE = /\\(?=[^\w\s]|_)/g

/** A badge that says "breaking" is a tag like `[breaking]`. */
const labelOf = (link: string, label: string) =>
  link.startsWith('!') && /breaking/i.test(label) ? `[${label}]` : label

/** Anything but a lone space. */
const ODD_SPACE = /\s\s+|[^\S ]/g
export const onOneLine = (text: string): string => text.replace(ODD_SPACE, ' ').trim()

/** Links become their text; tags and emoji go. Emphasis stays, since it can be the marker. */
export function withoutLinks(text: string): string {
  // Most text has no character that any of these starts with.
  if (!/[[<:\\&\u0080-\uffff]/.test(text)) return onOneLine(text)
  return onOneLine(
    text
      .replace(LINK, labelOf)
      .replace(RST_LINK, '$1')
      .replace(EMPHASIS_TAG, '**')
      .replace(TAG, ' ')
      .replace(EMOJI, ' ')
      .replace(ESCAPE, '')
      .replaceAll('&nbsp;', ' '),
  )
}

/** `~~gone~~`, `<del>gone</del>`, and a whole text like `~gone~`. In a code span, which is the group, they mean nothing. */
const STRUCK_OUT =
  /(`[^`\n]*`)|(?<!~)~~(?![\s~])(?:[^~]|~(?!~)){1,2000}~~|<(?:del|s|strike)>(?:(?!<\/?(?:del|s|strike)>)[^]){0,2000}<\/(?:del|s|strike)>|^~[^~]+~$/gi

export const withoutStruckOut = (text: string): string => (/[~<]/.test(text) ? text.replace(STRUCK_OUT, '$1') : text)

/** The marks of `**a**`, `` `a` `` and `_a_`, but not the one in `a_b`. */
const MARKS = /[*`~#]+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])/gi

/** A title or label as words. */
export const plain = (text: string): string => onOneLine(withoutLinks(text).replace(MARKS, ''))

/** Plain text in lower case, with no punctuation: "N/A" is `n a`. */
export const plainWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()

/** How a heading, a bullet's prefix or a fragment's type is compared with a key of `bumps`. */
export const typeName = (text: string): string => plainWords(plain(text.slice(0, 1000)))
