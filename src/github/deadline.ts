import { alarm } from '../clock.js'
import { LIMITS } from '../limits.js'
import type { Body } from './bodies.js'

/** Gives up on one request after a time, whether it is silent or drips. */
export class Deadline {
  private readonly controller = new AbortController()
  private complaint: string
  private cancelAlarm: () => void

  constructor(private readonly seconds: number) {
    this.complaint = `no whole answer in ${seconds} s`
    this.cancelAlarm = this.setAlarm()
  }

  get signal(): AbortSignal {
    return this.controller.signal
  }

  /** A download may take any time, as long as it keeps the least speed. */
  async *extendedBy(download: Body): Body {
    this.complaint = `less than ${LIMITS.downloadLeastBytes / 1024} KiB arrived in ${this.seconds} s`
    let bytes = 0
    for await (const chunk of download) {
      bytes += chunk.length
      if (bytes >= LIMITS.downloadLeastBytes) {
        bytes = 0
        this.cancelAlarm()
        this.cancelAlarm = this.setAlarm()
      }
      yield chunk
    }
  }

  end(): void {
    this.cancelAlarm()
  }

  private setAlarm(): () => void {
    return alarm(this.seconds * 1000, () => this.controller.abort(new Error(this.complaint)))
  }
}
