// Sums and extremes over the live particles. Only the results are read back.
import { bool, float, If, uint, uniform, vec4 } from 'three/tsl'
import { Box3, type Node, Vector2, Vector3 } from 'three/webgpu'
import type { DeviceArray, TypedArray } from '../gpu/backend.js'
import { KernelList } from '../gpu/kernel-list.js'
import { identityOf, type Operation, reduce } from '../gpu/primitives/reduce.js'
import type { Clock } from '../runtime/clock.js'
import type { Recorder } from '../runtime/recorder.js'
import { convert, padded } from '../tsl/dynamic.js'
import { getOrCreate } from '../validation/memo.js'
import { isOwnedBy } from './attribute-reader.js'
import { COUNTERS } from './attributes.js'
import { checkName } from './data.js'
import { decoderOf, sizeOfName } from './decode.js'
import type { AttributeSummary } from './handle.js'
import type { InstanceObject } from './instance-object.js'
import type { InstanceSet } from './instancing/instance-set.js'
import type { ParticleRegisters } from './particle-registers.js'
import { Picker } from './picking.js'
import type { ParticlePool, PoolProgram } from './pool.js'
import type { ParticleStats } from './stats.js'

type Term = (particle: ParticleRegisters) => Node<'vec4'>

/** Each call starts its work on the GPU before it first waits, so it sees the state at the call. */
export class Reductions {
  readonly #pool: ParticlePool
  readonly #ids = uniform(new Vector2())
  /** The one instance to look at, or −1. */
  readonly #slot = uniform(-1)
  readonly #known = new Map<string, { sequence: KernelList; result: DeviceArray }>()
  readonly #program: PoolProgram
  #picker: Picker | undefined

  constructor(program: PoolProgram) {
    this.#program = program
    this.#pool = program.pool
  }

  get picker(): Picker {
    return (this.#picker ??= new Picker(this.#program))
  }

  async alive(slot?: number): Promise<number> {
    const { canDie, count } = this.#pool.plan
    return canDie ? (await this.#reduce('sum', 'alive', () => vec4(1), { slot }))[0]! : count
  }

  /** `ids` is the first, and how many. */
  async aliveAmong(ids: Vector2): Promise<number> {
    this.#ids.value.copy(ids)
    return (await this.#reduce('sum', 'alive among', ({ id }) => vec4(float(isOwnedBy(this.#ids, id)))))[0]!
  }

  /** How many particles sub-emitters have given birth to. */
  async offspring(slot?: number): Promise<number> {
    if (!this.#pool.plan.offspring) return 0
    return (
      await this.#reduce('sum', 'offspring', (each) => vec4(each.float(COUNTERS.birth)), { withDead: true, slot })
    )[0]!
  }

  async bounds(): Promise<Box3> {
    const [least, most] = await Promise.all([this.#over('min', 'position'), this.#over('max', 'position')])
    const box = new Box3(new Vector3().fromArray(least), new Vector3().fromArray(most))
    return box.isEmpty() ? box.makeEmpty() : box
  }

  async centerOfMass(): Promise<Vector3> {
    const moments = await this.#reduce('sum', 'mass moments', (each) =>
      vec4(each.vec3('position'), 1).mul(each.float('mass')),
    )
    return moments[3] ? new Vector3().fromArray(moments).divideScalar(moments[3]) : new Vector3()
  }

  async kineticEnergy(): Promise<number> {
    const doubled: Term = (each) => vec4(each.vec3('velocity').lengthSq().mul(each.float('mass')))
    return (await this.#reduce('sum', 'kinetic energy', doubled))[0]! / 2
  }

  async summary(owner: string, name: string): Promise<AttributeSummary> {
    const { types } = this.#pool.plan
    const size = sizeOfName(types, checkName(owner, 'the attribute to summarize', types, name, []))
    const [count, min, max, sum] = await Promise.all([
      this.alive(),
      this.#over('min', name),
      this.#over('max', name),
      this.#over('sum', name),
    ])
    const decoded = (values: TypedArray, divisor = 1): number[] =>
      Array.from(values.subarray(0, size), (value) => (count > 0 ? decoderOf(name)(value / divisor) : NaN))
    const most = decoded(max)
    const mean = decoded(sum, count).map((value, i) => (most[i] === Infinity ? Infinity : value))
    return { count, min: decoded(min), max: most, mean }
  }

  dispose(): void {
    for (const { sequence } of this.#known.values()) sequence.dispose()
    this.#picker?.sequence.dispose()
  }

  #over(operation: Operation, name: string): Promise<TypedArray> {
    const size = sizeOfName(this.#pool.plan.types, name)
    return this.#reduce(operation, `of ${name}`, (each) =>
      padded([size === 1 ? convert('float', each.get(name)) : each.get(name)], size),
    )
  }

  #reduce(operation: Operation, title: string, term: Term, { withDead = false, slot = -1 } = {}): Promise<TypedArray> {
    const key = `${operation} ${title}`
    const describe = () => this.#describe(operation, term, withDead)
    const known = getOrCreate(this.#known, key, () =>
      this.#program.shaders.section(key, describe, [this.#ids, this.#slot]),
    )
    this.#slot.value = slot
    known.sequence.run()
    return known.result.read()
  }

  #describe(operation: Operation, term: Term, withDead: boolean): { sequence: KernelList; result: DeviceArray } {
    const termAt = (index: Node<'uint'>): Node<'vec4'> => {
      const particle = this.#pool.load(index)
      const isChosen = particle.instance
        ? this.#slot.lessThan(0).or(uint(this.#slot.max(0)).equal(particle.instance.slot))
        : bool(true)
      const value = vec4(identityOf('vec4', operation)).toVar()
      If(withDead ? isChosen : particle.alive.and(isChosen), () => void value.assign(term(particle)))
      return value
    }
    let result!: DeviceArray<'vec4'>
    const sequence = new KernelList(this.#pool.backend, (each) => {
      result = each.array('vec4', 1)
      reduce(each, operation, this.#pool.storage.capacity, termAt, result)
    })
    return { sequence, result }
  }
}

export interface ReducedProgram extends PoolProgram {
  reductions: Reductions | undefined
}

export const reductionsOf = (program: ReducedProgram): Reductions => (program.reductions ??= new Reductions(program))

/** The parts of a simulation's start that its stats tell of. */
interface Progress {
  readonly clock: Clock
  readonly born: number
  readonly instances: InstanceSet | null
  readonly timeline?: Recorder
}

/** Of the whole pool, or of one instance. One that has not started has none. */
export async function statsOf(
  program: ReducedProgram,
  { clock, instances, born, timeline }: Progress,
  compiles: number,
  object?: InstanceObject,
): Promise<ParticleStats | undefined> {
  const state = object && instances?.stateOf(object)
  if (object && !state) return undefined
  const now = {
    active: program.pool.plan.count * (state ? 1 : (instances?.states.filter(Boolean).length ?? 1)),
    born: state ? (state.emitters?.born ?? 0) : born,
    steps: clock.steps - (state?.start.steps ?? 0),
    time: clock.time - (state?.start.time ?? 0),
    compiles,
    gpuBytes: program.bytes + (timeline?.bytes ?? 0),
  }
  const reductions = reductionsOf(program)
  const [alive, offspring] = await Promise.all([reductions.alive(state?.slot), reductions.offspring(state?.slot)])
  return { ...now, alive, born: now.born + offspring }
}
