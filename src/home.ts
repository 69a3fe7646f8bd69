/** Where this action is published. `OWNER` stands in until it has a home on GitHub. */
export const HOME = 'OWNER/release-gate'
