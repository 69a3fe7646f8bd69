// One small project for each code of the upgrade test. The keys are those of `history`.
import { COMMANDS, LOSES, reads } from '../upgrade/project.js'
import { DATABASE } from './database-scenarios.js'

const PROJECTS = {
  ...DATABASE,
  'upgrade.refused': { change: reads('echo "Error: format 1 is no longer supported" >&2; exit 3') },
  'upgrade.lost': { change: LOSES },
  'upgrade.no-verdict': { upgrade: { ...COMMANDS, read: 'cat "$UPGRADE_STATE/data"' } },
  'upgrade.cleanup': { upgrade: { ...COMMANDS, cleanup: 'echo "job 12 not found" >&2; exit 1' } },
}

export const UPGRADE = Object.fromEntries(Object.entries(PROJECTS).map(([code, project]) => [code, { project }]))
