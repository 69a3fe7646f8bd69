// Inline markup, reduced to what a reader sees.

/** Links become their text; tags and emoji go. Emphasis stays, since it can be the marker. */
export const withoutLinks = (text: string): string =>
  text
    .replace(/!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, (link, label: string) =>
      /breaking/i.test(label) && link.startsWith('!') ? `[${label}]` : label,
    )
    .replace(/`([^`<]*)<[^`<>]*>`__?/g, '$1')
    .replace(/<\/?(?:b|strong|em|i)>/gi, '**')
    .replace(/<\/?[a-z][^<>]*>/gi, ' ')
    .replace(/(?<![\w:]):[a-z][a-z_\d]+:(?![`\w])|[\p{Extended_Pictographic}\ufe0f\u200d]/gu, ' ')
    .replace(/\\(?=[^\w\s])|\\(?=_)/g, '')
    .replace(/(?:\s|&nbsp;)+/g, ' ')
    .trim()

/** A title or label as words. */
export const plain = (text: string): string =>
  withoutLinks(text)
    .replace(/[*`~#]+|(?<![a-z\d_])_+|(?<!_)_+(?![a-z\d_])/gi, '')
    .replace(/\s+/g, ' ')
    .trim()

/** How a heading, a bullet's prefix or a fragment's type is compared with a key of `bumps`. */
export const typeName = (text: string): string =>
  plain(text)
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
