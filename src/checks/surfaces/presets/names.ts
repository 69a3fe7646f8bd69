// The presets' names, apart from their readers, which load late.
export const PRESETS = ['beam-state', 'beam-transforms', 'flink-state', 'flink-uids'] as const

export type Preset = (typeof PRESETS)[number]
