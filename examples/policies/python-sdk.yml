# A pre-1.0 SDK of several packages, with several stored formats and no nightly.
nightly: false

manifests:
  - pyproject.toml
  - packages/*/pyproject.toml

fragments: changelog.d
bumps: { added: minor, removed: minor }

formats:
  journal:
    version: { file: src/meter/state.py, symbol: CURRENT_STATE_SCHEMA_VERSION }
    golden: tests/golden/v{version}
  outbox:
    version: { file: src/meter/outbox.py, symbol: OUTBOX_FORMAT_VERSION }
  events:
    version: { file: schema/events.json, key: version }

surfaces:
  public api:
    files: [src/*/__init__.py, packages/*/src/*/__init__.py]
    pattern: '"(?<name>\w+)": "(?<value>stable|extension|deprecated)"'
    removed: deprecation
    changed: allowed
  # These only grow.
  event kinds:
    files: schema/events.json
    key: properties.kind.enum
  # Keys in the store have no version marker, so a change needs a release note.
  key layout:
    files: src/meter/outbox.py
    pattern: '(?<name>\w+_KEY) = "(?<value>.+)"'
    removed: { note: key layout }
    changed: { note: key layout }
