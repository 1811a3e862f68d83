/** Work that every element does at the same point of a step, such as one stage of all modules. */
export interface Phase {
  /** Attributes of the element itself. */
  readonly reads: ReadonlySet<string>
  readonly writes: ReadonlySet<string>
  /** Attributes that it reads of other elements, as they were when it began. */
  readonly gathers: ReadonlySet<string>
  /** Neighboring phases that have the same one are repeated together. */
  readonly loop?: unknown
}

export function unionOf<Item>(items: readonly Item[], pick: (item: Item) => Iterable<string>): Set<string> {
  return new Set(items.flatMap((item) => [...pick(item)]))
}

/**
 * Fuses phases into as few passes as can be. A pass sees other elements as they were before it, so it must end where
 * a phase wants to see what the pass has written.
 */
export function fuse<Each extends Phase>(phases: readonly Each[]): Each[][] {
  const passes: Each[][] = []
  for (const phase of phases) {
    const pass = passes.at(-1)
    const canJoin = pass?.every(
      ({ loop, writes }) => loop === phase.loop && ![...phase.gathers].some((name) => writes.has(name)),
    )
    if (pass && canJoin) pass.push(phase)
    else passes.push([phase])
  }
  return passes
}
