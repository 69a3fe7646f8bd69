// What the name before a number says about it.

/** `kafkaVersion`, `KAFKA_VERSION` and `kafka.version` are all `kafka` and `version`. */
export const nameParts = (text: string): string[] =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? []

const OTHER_NUMBERS = ['format', 'schema', 'protocol', 'wire', 'abi', 'size', 'count', 'max', 'min']

/** `FORMAT_MINOR` and `PATCH_SIZE` are no parts of the release's version, whatever their numbers. */
export const isOtherNumber = (name: string[]): boolean => name.some((word) => OTHER_NUMBERS.includes(word))

/** Files in which `kafka.version` is Kafka's. In source code, such a name may mean anything. */
export const BUILD_FILE =
  /^(?:pom\.xml|Cargo\.toml|gradle\.properties|Dockerfile.*)$|\.(?:gradle|gradle\.kts|sbt|props)$/
