// What a team can do about a finding. Earlier commits, runs and records stay, as they do in life.
import { parse } from 'yaml'
import { worldOf } from './scenarios.js'
import { greenJob } from '../support/nightly.js'
import { POLICY } from '../support/project.js'
import { runAction } from '../support/run.js'
import { upgrade } from '../upgrade/project.js'

class Team {
  /** `change` edits the policy's data in place. */
  editPolicy(change) {
    const edit = (text = '{}') => {
      const policy = parse(text)
      change(policy)
      return JSON.stringify(policy)
    }
    this.commit({ [POLICY]: edit })
  }

  /** As in `set('nightly.job', 'upgrade')`. */
  set(path, value) {
    const names = path.split('.')
    const last = names.pop()
    this.editPolicy((policy) => (names.reduce((section, name) => (section[name] ??= {}), policy)[last] = value))
  }
}

class AtTheGate extends Team {
  constructor(scenario) {
    super()
    const { world, options } = worldOf(scenario)
    Object.assign(this, world, { options })
    this.hours = 4
  }

  /** Commits on `main`, then deletes the tag and pushes it there. */
  commit(...edits) {
    this.git.commit(edits, { branch: 'main', parent: this.commits.release })
    this.commits.release = this.git.head
    this.retag(this.tag)
  }

  retag(tag) {
    this.git.refs.delete(`refs/tags/${this.tag}`)
    this.git.tag((this.tag = tag), this.commits.release)
  }

  /** Gives the release another version: in the changelog, the manifest and the tag. */
  releaseAs(tag) {
    const rename = (text) => text.replace(this.tag.slice(1), tag.slice(1))
    this.commit({ 'CHANGELOG.md': rename, 'pyproject.toml': rename })
    this.retag(tag)
  }

  restore(path, tag = 'v2.1.0') {
    this.commit({ [path]: this.git.text(this.commits[tag], path) })
  }

  runNightly(jobs = greenJob(), more = {}) {
    this.hours /= 2
    this.hub.addRun({ jobs, commit: this.commits.release, event: 'workflow_dispatch', hours: this.hours, ...more })
  }

  async judge() {
    return (await runAction(this, { direct: true, ...this.options })).report
  }
}

class AtTheUpgradeTest extends Team {
  constructor(project) {
    super()
    Object.assign(this, { project, later: [] })
  }

  commit(...edits) {
    this.later.push(edits)
  }

  async judge() {
    const prepare = (git) => {
      this.project.prepare?.(git)
      for (const edits of this.later) git.commit(edits)
    }
    return (await upgrade({ ...this.project, prepare })).report
  }
}

export const teamFor = (scenario) =>
  scenario.project ? new AtTheUpgradeTest(scenario.project) : new AtTheGate(scenario)
