// What the name of a workflow, job, step or test suggests. It only orders what a person is offered.

export const SAYS_UPGRADE = /upgrad|compat|migrat|(?<!de)skew|downgrad|update[-_ ]?test|savepoint|cross.?version/i
export const SAYS_TEST = /(?<!la)test|e2e/i
export const SAYS_CHECK = /(?<!la)test|e2e|check|verif|valid/i

/** `upgrade-deps`, `websocket_upgrade`, `browser-compat`: not about stored state. */
export const SAYS_OTHERWISE =
  /chaos|dependab|renovate|lint|(?<![a-z])(?:deps?|dependenc(?:y|ies)|lock(?:file)?s?|pip|websockets?|http\d?|tls|self|billing|subscription|browsers?|licen[cs]es?|api|docs?)(?![a-z])/i

/** A step that prepares a test, or follows it. */
export const SAYS_CHORE =
  /\b(?:install|set ?up|build|prepare|create|download|upload|clean|tear ?down|dump|collect|logs?|report|start|stop|wait)\b(?!.*\b(?:and|&) (?:test|run)\b)/i

const SAYS_TWO_VERSIONS =
  /upgrad|(?<!de)skew|downgrad|update[-_ ]?test|cross.?version|(?:backward|state|data|format|storage|version).*compat/i

/** "Upgrade" says most. "Compatibility" may be about platforms, and "migration" is often a unit test. */
export function strengthOf(name: string): number {
  if (SAYS_TWO_VERSIONS.test(name)) return 3
  if (/compat|savepoint/i.test(name)) return 2
  return /migrat/i.test(name) ? 1 : 0
}
