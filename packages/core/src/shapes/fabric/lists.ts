/** A list of numbers for each particle, all in one array (compressed sparse rows). */
export class Lists {
  readonly starts: Uint32Array
  readonly items: Uint32Array

  /** `owners` names the particle of each item, and the lists hold the items' places in it. */
  constructor(count: number, owners: Uint32Array) {
    this.starts = new Uint32Array(count + 1)
    for (const owner of owners) this.starts[owner + 1]!++
    for (let i = 0; i < count; i++) this.starts[i + 1]! += this.starts[i]!
    const next = this.starts.slice()
    this.items = new Uint32Array(owners.length)
    owners.forEach((owner, i) => (this.items[next[owner]!++] = i))
  }

  of(particle: number): Uint32Array {
    return this.items.subarray(this.starts[particle], this.starts[particle + 1])
  }

  lengthOf(particle: number): number {
    return this.starts[particle + 1]! - this.starts[particle]!
  }
}
