import type { SimulationInstance } from '../../runtime/simulation-instance.js'
import type { SeekableSettings } from '../../runtime/settings.js'
import type { SimulationStore } from '../../runtime/store.js'
import type { AttributeData } from '../../state/transfer.js'

/** A simulation, as the code that moves it in time sees it. @internal */
export interface Subject {
  readonly type: string
  readonly label: string
  readonly store: SimulationStore<SeekableSettings & { readonly initial: unknown }>
  readonly instance: SimulationInstance<SeekableSettings> | undefined
  /** A field's: the particles that step with it. */
  readonly nested?: { followers(): Subject[]; settling(): Promise<unknown> | undefined }
  seek(seconds: number): Promise<void>
  /** Throws if `initial` is not sound. */
  readInitial(): AttributeData[]
  invalidate(): void
}

/** One call of `seek`. @internal */
export interface SeekCall {
  readonly seconds: number
  /** Its place among all calls. */
  readonly number: number | undefined
  next?: SeekCall
  done?: Promise<void>
}
