import type { Seekable } from '../runtime/handle.js'
import type { SeekableSettings } from '../runtime/settings.js'
import { Simulation } from '../runtime/simulation.js'
import type { AttributeData } from '../state/transfer.js'
import { lazyChunk } from '../validation/lazy-chunk.js'
import type { SeekCall, Subject } from './timeline/subject.js'

type Code = typeof import('./timeline/chunk.js')

const chunk = /* @__PURE__ */ lazyChunk(() => import('./timeline/chunk.js'))

/** A simulation whose state follows from its seed. The code that moves it in time loads at its first use. */
export abstract class SeekableSimulation<Settings extends SeekableSettings>
  extends Simulation<Settings>
  implements Seekable
{
  #lastSeek: SeekCall | undefined
  /** The start that `seekable` has been seen to for. */
  #recorded: unknown

  /** Throws if `initial` is not sound. @internal */
  abstract readInitial(): AttributeData[]

  readonly seek = (seconds: number): Promise<void> => {
    const call: SeekCall = { seconds, number: this.started()?.builder.scheduler.calls }
    if (this.#lastSeek) this.#lastSeek.next = call
    this.#lastSeek = call
    return (call.done = this.#ask((code, subject) => code.seek(subject, call)))
  }

  readonly snapshot = async (): Promise<Uint8Array<ArrayBuffer>> =>
    (await this.#ask((code, subject) => code.snapshot(subject))) ?? new Uint8Array(0)

  readonly restore = (snapshot: Uint8Array | ArrayBuffer): Promise<void> =>
    this.#ask((code, subject) => code.restore(subject, snapshot))

  /** @internal */
  protected override started(): this['instance'] {
    const instance = super.started()
    if (instance && this.settings.seekable && instance !== this.#recorded) {
      this.#recorded = instance
      const load = async (): Promise<unknown> => (await chunk.load()).timelineOf(this as object as Subject)
      instance.builder.scheduler.waitFor({ load })
    }
    return instance
  }

  async #ask<Answer>(work: (code: Code, subject: Subject) => Promise<Answer>): Promise<Answer | undefined> {
    const instance = this.started()
    instance?.builder.scheduler.waitFor(chunk)
    return instance?.run(() => work(chunk.get(), this as object as Subject))
  }
}
