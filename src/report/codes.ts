export const CHECKS = [
  'Version',
  'Nightly',
  'Formats',
  'Golden files',
  'Protos',
  'Surfaces',
  'Release notes',
  'Policy',
] as const
export type CheckName = (typeof CHECKS)[number]

/** Every finding code, with its severity. docs/findings.md explains each. */
export const CODES = {
  'version.invalid': 'block',
  'version.off-branch': 'block',
  'version.mismatch': 'block',
  'version.bump-too-small': 'block',
  'changelog.breaking-missing': 'block',
  'changelog.no-section': 'warning',
  'nightly.missing': 'block',
  'nightly.pending': 'block',
  'nightly.stale': 'block',
  'nightly.skipped': 'block',
  'nightly.unproven': 'block',
  'nightly.compatibility': 'block',
  'nightly.state-loss': 'block',
  'nightly.infra': 'block',
  'nightly.failed': 'block',
  'nightly.retried': 'block',
  'nightly.bootstrap': 'block',
  'nightly.wrong-baseline': 'block',
  'nightly.untested': 'block',
  'nightly.declared': 'warning',
  'format.unreadable': 'block',
  'format.downgraded': 'block',
  'format.migration-missing': 'block',
  'format.unchecked': 'warning',
  'golden.modified': 'block',
  'golden.missing': 'block',
  'proto.unreadable': 'block',
  'proto.incompatible': 'block',
  'proto.enum-added': 'warning',
  'surface.unreadable': 'block',
  'surface.forbidden': 'block',
  'surface.needs-migration': 'block',
  'surface.not-deprecated': 'block',
  'surface.note-missing': 'block',
  'policy.weakened': 'block',
  'policy.changed': 'warning',
  'policy.waived': 'warning',
  'error.config': 'block',
  'error.github': 'block',
} as const
export type Code = keyof typeof CODES

export const WAIVABLE = (Object.keys(CODES) as Code[]).filter((code) =>
  /^(?:proto\.|golden\.|surface\.|policy\.weakened)/.test(code),
)

export const CHECK_OF_FAMILY: Record<string, CheckName | undefined> = {
  version: 'Version',
  changelog: 'Release notes',
  nightly: 'Nightly',
  format: 'Formats',
  golden: 'Golden files',
  proto: 'Protos',
  surface: 'Surfaces',
  policy: 'Policy',
}
