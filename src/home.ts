/** Where this action is published. `OWNER` stands in until it has a home on GitHub. */
export const HOME = 'OWNER/release-gate'

export const MANUAL = `https://github.com/${HOME}/blob/v1/docs`
