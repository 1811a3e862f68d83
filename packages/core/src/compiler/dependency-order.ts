export interface Dependent {
  readonly reads: readonly unknown[]
  readonly writes: readonly unknown[]
}

/** Puts each after those that write what it reads. Where that is circular, and otherwise, they keep their order. */
export function inDependencyOrder<Each extends Dependent>(items: readonly Each[]): Each[] {
  const feeds = (from: Each, to: Each): boolean => from !== to && from.writes.some((each) => to.reads.includes(each))
  const downstreamOf = (start: Each): Set<Each> => {
    const reached = new Set([start])
    for (const from of reached) for (const to of items) if (feeds(from, to)) reached.add(to)
    return reached
  }
  const downstream = new Map(items.map((item) => [item, downstreamOf(item)]))
  const precedes = (a: Each, b: Each): boolean => downstream.get(a)!.has(b) && !downstream.get(b)!.has(a)
  const left = [...items]
  const isFree = (item: Each): boolean => !left.some((other) => precedes(other, item))
  return items.map(() => left.splice(left.findIndex(isFree), 1)[0]!)
}
