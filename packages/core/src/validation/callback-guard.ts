import { asError } from './errors.js'

/** Calls users' functions so that one which throws cannot stop a frame. */
export class CallbackGuard {
  readonly #label: () => string
  readonly #report: (error: Error) => void
  readonly #failing = new Set<string>()

  constructor(label: () => string, report: (error: Error) => void) {
    this.#label = label
    this.#report = report
  }

  /** Returns `undefined` if `work` throws. That is reported once, until a call of the same name has succeeded. */
  call<Result>(name: string, work: () => Result): Result | undefined {
    try {
      const result = work()
      this.#failing.delete(name)
      return result
    } catch (cause) {
      const isNew = !this.#failing.has(name)
      this.#failing.add(name)
      if (isNew) this.#report(new Error(`${this.#label()}: ${name} threw: ${asError(cause).message}`, { cause }))
      return undefined
    }
  }
}

/** Sends an error to its handler. Without one, or if that throws too, the console has the last word. */
export function deliverError(onError: ((error: Error) => void) | undefined, error: Error): void {
  try {
    ;(onError ?? console.error)(error)
  } catch (cause) {
    console.error(error, cause)
  }
}
