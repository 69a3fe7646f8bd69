// What `init` asks of each check.
export type Discover = () => Promise<void>
