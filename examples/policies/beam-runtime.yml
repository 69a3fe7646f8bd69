# A Beam runtime on Dataflow, with keyed protobuf state and an in-place update test each night.
manifests: pyproject.toml

nightly:
  job: dataflow
  step: Upgrade tests
  tests: test_upgrade
  require-label: true

formats:
  keyed state:
    version: { file: src/meter/state.py, symbol: CURRENT_STATE_SCHEMA_VERSION }
    migrations:
      files: src/meter/*.py
      pattern: '@upgrades\(\s*{item},\s*since={from}\b'
      items: [Usage]
    golden: tests/golden/v{version}
    protos: proto/**/*.proto

surfaces:
  state cells:
    files: src/meter/pipeline.py
    preset: beam-state
    format: keyed state
    removed: { note: transform_name_mapping }
    changed: migration
  transforms:
    files: src/meter/pipeline.py
    preset: beam-transforms
    removed: { note: transform_name_mapping }
  # The bytes that the coder writes never change.
  raw encoding:
    files: src/meter/coders.py
    symbols: encode
