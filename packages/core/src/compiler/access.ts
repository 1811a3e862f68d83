type AccessKind = 'reads' | 'writes' | 'gathers' | 'scatters'

/** What some code touches, by name: it reads and writes its own element, and gathers from and scatters to others. */
export interface Access extends Readonly<Record<AccessKind, ReadonlySet<string>>> {
  /** The kind of element that it runs for. Names of different domains have nothing to do with each other. */
  readonly domain: string
}

export function unionOf<Item>(items: readonly Item[], pick: (item: Item) => Iterable<string>): Set<string> {
  return new Set(items.flatMap((item) => [...pick(item)]))
}

/** All that the parts touch. */
export function accessOf(domain: string, ...parts: Partial<Record<AccessKind, Iterable<string>>>[]): Access {
  const all = (kind: AccessKind): Set<string> => unionOf(parts, (part) => part[kind] ?? [])
  return { domain, reads: all('reads'), writes: all('writes'), gathers: all('gathers'), scatters: all('scatters') }
}
