// A Stryker plugin that leaves out mutants which only reword a message or reshape a schema.
function textOf(path) {
  if (path.isStringLiteral()) return path.node.value
  return path.isTemplateLiteral() ? path.node.quasis.map(({ value }) => value.raw).join('0') : ''
}

/** Words with a space between them, as in "is gone", which the code neither compares nor matches. */
function isMessage(path) {
  const { parent, parentPath } = path
  const isCompared = ['===', '!=='].includes(parent.operator) || parentPath?.isSwitchCase()
  const isPattern = parentPath?.isTaggedTemplateExpression() || parent.callee?.name === 'RegExp'
  return /[a-z]{2}\S? \S|\S [a-z]{2}/i.test(textOf(path)) && !isCompared && !isPattern
}

/** As in `z.object({ ... })`. */
const isSchema = (path) => path.isCallExpression() && path.node.callee.object?.name === 'z'

function shouldIgnore(path) {
  if (isMessage(path)) return 'It is a message.'
  return isSchema(path) ? 'It is a schema.' : undefined
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'wording', value: { shouldIgnore } }]
