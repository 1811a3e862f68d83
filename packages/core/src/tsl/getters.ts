/**
 * `plain`, with lazy properties. V8 would keep the first getters of an object literal in its
 * hidden class for good, and with them a whole simulation. An object with no prototype holds its own.
 */
export function withGetters<Plain extends object, Lazy extends object>(
  plain: Plain,
  getters: { [Key in keyof Lazy]: () => Lazy[Key] },
): Plain & Readonly<Lazy> {
  const object = Object.assign(Object.create(null) as object, plain)
  for (const [key, get] of Object.entries<() => unknown>(getters))
    Object.defineProperty(object, key, { get, enumerable: true })
  return object as Plain & Lazy
}
