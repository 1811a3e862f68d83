import { float } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { StepNodes } from '../module/transform.js'
import { BEAT } from '../tsl/duration.js'
import { type ShaderInput, uniformListedIn } from '../tsl/inputs.js'
import type { Clock, StepRun } from './clock.js'

/** Enough for any ordinary frame, and short enough that a long `step(n)` does not trip a GPU watchdog. */
export const MAX_STEPS = 16

/** The steps that one dispatch runs. What differs between them follows from their index, so they need no table. */
export class StepUniforms {
  readonly inputs: ShaderInput[] = []
  readonly #uniform = uniformListedIn(this.inputs)
  readonly steps = this.#uniform(0, 'uint')
  readonly #firstNumber = this.#uniform(0, 'uint')
  readonly #epochTime = this.#uniform(0)
  readonly #sinceEpoch = this.#uniform(0)
  readonly #beat = this.#uniform(0)
  readonly #stepsLeft = this.#uniform(0)
  readonly #tail = this.#uniform(0)
  readonly #stride = this.#uniform(0)
  readonly #share = this.#uniform(0)
  readonly #beginsRun = this.#uniform(0)

  /** For a kernel that runs outside a run: the one step that the clock would take next. */
  setSingle(clock: Clock, timeStep: number): void {
    clock.manual(0, timeStep)
    this.set(clock, 1, { steps: 1, tail: 0, stride: 0 }, 0, 1)
  }

  /** Describes up to `most` steps of a run, from `first` on. Each is a `parts`-th of one of the clock, which stands before the run. */
  set(clock: Clock, parts: number, run: StepRun, first: number, most: number): void {
    this.steps.value = Math.min(most, run.steps - first)
    this.#firstNumber.value = (clock.steps * parts + first) % 2 ** 32
    this.#epochTime.value = clock.epoch.time
    this.#sinceEpoch.value = (clock.steps - clock.epoch.steps) * parts + first
    this.#beat.value = (clock.time + (first * clock.epoch.timeStep) / parts) % BEAT
    this.#stepsLeft.value = run.steps - 1 - first
    this.#tail.value = run.tail
    this.#stride.value = run.stride
    this.#share.value = run.stride > 0 ? 1 / run.steps : 0
    this.#beginsRun.value = Number(first === 0)
  }

  at(index: Node<'uint'>, timeStep: Node<'float'>): StepNodes {
    const offset = float(index).toVar()
    const isFirst = (): Node<'bool'> => offset.lessThan(this.#beginsRun)
    return {
      // A whole number of steps times their length is the same however the steps fall into frames.
      time: this.#sinceEpoch.add(offset).mul(timeStep).add(this.#epochTime).toVar(),
      beat: offset.mul(timeStep).add(this.#beat),
      number: this.#firstNumber.add(offset.toUint()),
      behind: this.#stepsLeft.sub(offset).mul(this.#stride).add(this.#tail).toVar(),
      share: float(isFirst().and(this.#stride.equal(0))).add(this.#share),
      stride: this.#stride,
      isFirst: isFirst(),
    }
  }
}
