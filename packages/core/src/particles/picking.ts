import { float, If, select, uint, uniform, vec4 } from 'three/tsl'
import { Matrix4, type Node, type Object3D, type Ray, Vector3, Vector4 } from 'three/webgpu'
import type { DeviceArray } from '../gpu/backend.js'
import { KernelList } from '../gpu/kernel-list.js'
import { identityOf, reduce } from '../gpu/primitives/reduce.js'
import { typed } from '../tsl/dynamic.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { checked, invalid } from '../validation/errors.js'
import { isObject, parseNumber } from '../validation/parse.js'
import { styleParticle } from './appearance.js'
import type { Picked, PickOptions } from './handle.js'
import type { InstanceSet } from './instancing/instance-set.js'
import type { PoolProgram } from './pool.js'

const DEFAULT_RADIUS = 0.05

/** Finds the first particle along a ray, where it is drawn. */
export class Picker {
  readonly sequence: KernelList
  readonly #program: PoolProgram
  /** From the simulation's space to the world's, less the ray's origin. */
  readonly #toRay = uniform(new Matrix4())
  /** The ray's unit direction, and its radius. */
  readonly #beam = uniform(new Vector4())
  /** `(distance, pool id, index)`, and the offset from the ray's origin. */
  #result!: DeviceArray<'vec4'>

  constructor(program: PoolProgram) {
    const { pool, backend, shaders } = (this.#program = program)
    const seenAt = (index: Node<'uint'>) => {
      const { read, alive, scope } = styleParticle(pool, index, false)
      const { id, instance } = scope.registers
      const offset = this.#toRay.mul(vec4(typed<'vec3'>(read('position')!), 1)).xyz.toVar()
      return { alive, offset, id: float(instance ? id.add(instance.first) : id) }
    }
    const candidateAt = (index: Node<'uint'>): Node<'vec4'> => {
      const [{ alive, offset, id }, { xyz: direction, w: radius }] = [seenAt(index), this.#beam]
      const [distance, candidate] = [offset.dot(direction).toVar(), vec4(identityOf('vec4', 'argmin')).toVar()]
      const isNear = offset.cross(direction).lengthSq().lessThanEqual(radius.pow2())
      If(alive.and(isNear).and(distance.greaterThanEqual(0)), () => {
        candidate.assign(vec4(distance, id, float(index), 0))
      })
      return candidate
    }
    const describe = (sequence: KernelList): void => {
      const first = sequence.array('vec4', 1)
      reduce(sequence, 'argmin', pool.storage.capacity, candidateAt, first)
      this.#result = sequence.derive('pick', 'vec4', 2, (nth) => {
        const found = first.load<'vec4'>(uint(0)).toVar()
        const { offset } = seenAt(uint(select(found.x.lessThan(GPU_INFINITY), found.z, 0)).toVar())
        return select(nth.equal(uint(0)), found, vec4(offset, 0))
      })
    }
    this.sequence = shaders.section('pick', () => new KernelList(backend, describe), [this.#toRay, this.#beam])
  }

  /** It starts its work on the GPU before it first waits, so it sees the state at the call. */
  async pick(
    owner: string,
    { object, instances }: { readonly object: Object3D; readonly instances: InstanceSet | null },
    ray: Ray,
    options: PickOptions = {},
  ): Promise<Picked | null> {
    if (!isObject(options)) throw invalid(owner, 'the options of a pick', '{ radius }', options)
    const { radius = DEFAULT_RADIUS }: PickOptions = options
    const { origin, direction } = Object(ray) as Partial<Ray>
    if (
      !origin?.isVector3 ||
      !direction?.isVector3 ||
      !(origin.length() + direction.length() < Infinity && direction.length() > 0)
    )
      throw invalid(owner, 'the ray to pick along', 'a Ray with a finite origin and a direction', ray)
    checked(owner, 'the radius of a pick', radius, parseNumber, { atLeast: 0 })
    const { pool, passList } = this.#program
    const { plan, globals } = pool
    if (plan.count === 0) return null

    object.updateWorldMatrix(true, false)
    this.#toRay.value.makeTranslation(origin.clone().negate())
    if ((plan.instancing ?? globals.tree.space) === 'local') this.#toRay.value.multiply(object.matrixWorld)
    this.#beam.value.set(...direction.clone().normalize().toArray(), radius)
    const bySlot = instances?.states.map((state) => state?.object)
    pool.table?.update()
    passList.require(pool.isLookedUp ? pool.idMap : null).submit()
    this.sequence.run()

    const result = await this.#result.read()
    const [distance, poolId] = [result[0]!, result[1]!]
    if (!(distance < GPU_INFINITY)) return null
    const picked = { id: poolId % plan.count, position: new Vector3().fromArray(result, 4).add(origin), distance }
    return bySlot ? { ...picked, instance: bySlot[Math.floor(poolId / plan.count)] } : picked
  }
}
