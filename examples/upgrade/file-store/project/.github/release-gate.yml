upgrade:
  copy: tests/upgrade
  write: node tests/upgrade/driver.mjs write
  read: node tests/upgrade/driver.mjs read
nightly: { workflow: upgrade.yml, job: upgrade }
