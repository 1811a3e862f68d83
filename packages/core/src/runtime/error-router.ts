import type { ModuleInstance } from '../module/instance.js'

interface Attempt {
  readonly errors: Error[]
  /** The modules that its change has touched. */
  readonly touched: Set<ModuleInstance>
  isChanging: boolean
}

/** Gives each error to its owner: the `attempt` whose change caused it, or else the simulation's handler. */
export class ErrorRouter {
  readonly #attempts = new Set<Attempt>()
  readonly #onError: (error: Error) => void

  constructor(onError: (error: Error) => void) {
    this.#onError = onError
  }

  async attempt(change: () => void, settled: () => Promise<void> | undefined): Promise<void> {
    const attempt: Attempt = { errors: [], touched: new Set(), isChanging: true }
    this.#attempts.add(attempt)
    try {
      change()
      attempt.isChanging = false
      await settled()
    } finally {
      this.#attempts.delete(attempt)
    }
    if (attempt.errors[0]) throw attempt.errors[0]
  }

  touch(instance: ModuleInstance): void {
    for (const { touched, isChanging } of this.#attempts) if (isChanging) touched.add(instance)
  }

  /** An error without an `instance` is one of a build, which every attempt is waiting for. */
  report(error: Error, instance?: ModuleInstance): void {
    const owners = [...this.#attempts].filter(
      ({ touched, isChanging }) => !instance || isChanging || touched.has(instance),
    )
    for (const { errors } of owners) errors.push(error)
    if (owners.length === 0) this.#onError(error)
  }
}
