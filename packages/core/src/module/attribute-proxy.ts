/**
 * An element's attributes as properties. `noun` is what the module calls it, `own` what it calls the one that it may
 * change, and `list` the key that declares attributes. `get` gives `null` for a name that the module has not declared.
 */
export function attributeProxy(noun: string, own: string, list: string, get: (name: string) => unknown): never {
  return new Proxy(
    {},
    {
      get(_target, name) {
        const value = typeof name === 'symbol' ? undefined : get(name)
        if (value !== null) return value
        throw new Error(
          `${noun}.${String(name)} does not exist. Declare it, as in ${list}: { ${String(name)}: 'float' }.`,
        )
      },
      set(_target, name) {
        throw new Error(
          `${noun}.${String(name)} = … would only change JavaScript. Use ${own}.${String(name)}.assign(…).`,
        )
      },
    },
  ) as never
}
