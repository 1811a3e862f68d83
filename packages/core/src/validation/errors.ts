/** Thrown by a check that knows what it wanted, but not whose prop it was looking at. `checked` adds that. */
export class ValidationError extends Error {
  readonly expected: string

  constructor(expected: string) {
    super(`expected ${expected}`)
    this.expected = expected
  }
}

/** How a component is named in errors: `<Attractor name="sun">`. */
export function componentLabel(component: string, name?: string): string {
  return name ? `<${component} name=${JSON.stringify(name)}>` : `<${component}>`
}

export function invalid(owner: string, prop: string, expected: string, value: unknown): Error {
  return new Error(`${owner}: ${prop} must be ${expected}, got ${formatValue(value)}.`)
}

/** Parses an input, and says whose it is if it is refused. `options` go to the parser. */
export function checked<Value, const Options extends unknown[] = []>(
  owner: string,
  prop: string,
  input: unknown,
  parse: (input: unknown, ...options: Options) => Value,
  ...options: Options
): Value {
  try {
    return parse(input, ...options)
  } catch (error) {
    throw error instanceof ValidationError ? invalid(owner, prop, error.expected, input) : error
  }
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown))
}

const SHOWN_ITEMS = 6

/** A value as its author would recognize it, kept short. JSON would print NaN as null. */
export function formatValue(value: unknown, depth = 0): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value)
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  if (depth > 2) return '…'

  const list = (items: string[]): string =>
    items.slice(0, SHOWN_ITEMS).join(', ') + (items.length > SHOWN_ITEMS ? ', …' : '')
  if (Symbol.iterator in value) {
    const items: string[] = []
    for (const item of value as Iterable<unknown>) if (items.push(formatValue(item, depth + 1)) > SHOWN_ITEMS) break
    return `[${list(items)}]`
  }
  const entries = Object.entries(value).slice(0, SHOWN_ITEMS + 1)
  return `{ ${list(entries.map(([key, item]) => `${key}: ${formatValue(item, depth + 1)}`))} }`
}

/** An error again, with whose it is. */
export function withContext(owner: string, cause: unknown, problem = ''): Error {
  return new Error(`${owner}: ${problem}${asError(cause).message.trim()}`, { cause })
}

/** A handler that throws that. */
export function withErrorContext(owner: string, problem = ''): (cause: unknown) => never {
  return (cause) => {
    throw withContext(owner, cause, problem)
  }
}
