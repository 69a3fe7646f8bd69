# A running job that is updated in place. service.mjs stands in for a managed service, such as Dataflow.
upgrade:
  copy: tests/upgrade
  migrate: |
    if [ "$UPGRADE_SIDE" = old ]; then node tests/upgrade/service.mjs launch job.mjs
    else node tests/upgrade/service.mjs update job.mjs; fi
  write: node tests/upgrade/service.mjs send ann "$UPGRADE_TOKEN"
  # Ask the running job. What the old job left in a sink would be there even if the state were gone.
  read: node tests/upgrade/service.mjs send ann 0
  cleanup: node tests/upgrade/service.mjs cancel
nightly: { workflow: upgrade.yml, job: upgrade }
