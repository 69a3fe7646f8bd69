/** `kafkaVersion`, `KAFKA_VERSION` and `kafka.version` are all `kafka` and `version`. */
export const nameParts = (text: string): string[] =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g) ?? []
