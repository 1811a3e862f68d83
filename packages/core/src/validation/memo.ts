interface Lookup<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** A map's value for a key, which is made at the first call. */
export function getOrCreate<Key, Value>(map: Lookup<Key, Value>, key: Key, create: () => NoInfer<Value>): Value {
  let value = map.get(key)
  if (value === undefined) map.set(key, (value = create()))
  return value
}

const ids = /* @__PURE__ */ new WeakMap<object, number>()
let lastId = 0

/** A number for an object, so that a key can name it. */
export const idOf = (object: object): number => getOrCreate(ids, object, () => ++lastId)
