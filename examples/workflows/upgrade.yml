# Runs the upgrade test. The policy names it as the gate's proof: `nightly: { workflow: upgrade.yml, job: upgrade }`.
name: upgrade

on:
  schedule:
    - cron: '17 3 * * *'
  # Lets the gate's `start-nightly` start it.
  workflow_dispatch:
  # Never pull_request_target: the test runs the pull request's commands.
  pull_request:

permissions:
  contents: read
  # The gate's records say which tags were really released.
  statuses: read

jobs:
  upgrade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Set up your compiler or runtime here.
      - uses: OWNER/release-gate/upgrade@v1
