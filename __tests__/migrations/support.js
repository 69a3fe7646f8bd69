export const under = (folder, files = {}) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]))
export const formatOf = (tool, more = {}, rest = {}) => ({
  migrations: { folder: 'db', tool, ...more },
  needs: 'nothing',
  ...rest,
})
/** Gives the scenarios of one folder: a change below it, and whatever else differs. */
export const history =
  (tool, files, folder = 'db') =>
  (change, more = {}) => ({
    format: formatOf(tool, { folder }),
    ...more,
    files: [under(folder, files), more.files],
    change: [under(folder, change), more.change],
  })
export const rename = (from, to, text) => ({ [from]: null, [to]: text })
export const swap = (from, to) => (text) => text.replace(from, to)

/** The warnings' codes and lines. */
export const warns =
  (...expected) =>
  ({ findings }) =>
    expect(
      findings.filter(({ severity }) => severity === 'warning').map(({ code, line }) => `${code} ${line}`),
    ).toEqual(expected)
