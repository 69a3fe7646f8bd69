/** Joins pieces as they come, since millions of small strings take far more room than their text. */
export class TextBuilder {
  private readonly joined: string[] = []
  private recent: string[] = []

  add(piece: string): void {
    if (this.recent.push(piece) < 4096) return
    this.joined.push(this.recent.join(''))
    this.recent = []
  }

  text(): string {
    return this.joined.concat(this.recent).join('')
  }
}
