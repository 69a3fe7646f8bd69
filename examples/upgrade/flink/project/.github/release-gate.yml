# FLINK_HOME is a Flink 1.20 distribution. The driver runs a mini-cluster, so no other is needed.
upgrade:
  copy: tests/upgrade
  setup: javac -proc:none -cp "$FLINK_HOME/lib/*" -d build src/*.java tests/upgrade/*.java
  write: java -cp "build:$FLINK_HOME/lib/*" Driver write
  read: java -cp "build:$FLINK_HOME/lib/*" Driver read
  timeout-minutes: 5
nightly: { workflow: upgrade.yml, job: upgrade }
