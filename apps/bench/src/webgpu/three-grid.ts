// What three offers for neighbors: its CountingSort, and on top of that a gather, or a search through the index list.
import { CountingSort } from 'three/addons/gpgpu/CountingSort.js'
import { float, Fn, If, instancedArray, instanceIndex, ivec3, Loop, storage, uint, vec3, vec4 } from 'three/tsl'
import type { BufferAttribute, ComputeNode, Node } from 'three/webgpu'
import { BOIDS, padded, RADIUS, sideFor } from '../crowd.js'
import { DT } from '../workload.js'
import type { GPU } from './gpu.js'
import { capture } from './span.js'

export interface State {
  readonly position: Float32Array
  readonly velocity: Float32Array
}

export class ThreeGrid {
  readonly cells: number
  readonly #gpu: GPU
  readonly #count: number
  readonly #side: number
  readonly #from
  readonly #to
  readonly #sorter: CountingSort
  readonly #gather: ComputeNode

  constructor(gpu: GPU, { position, velocity }: State) {
    const count = (this.#count = position.length / 3)
    this.#gpu = gpu
    this.#side = sideFor(count)
    const cells = (this.cells = Math.floor(this.#side / RADIUS))
    this.#from = {
      position: instancedArray(padded(position), 'vec4'),
      velocity: instancedArray(padded(velocity), 'vec4'),
    }
    this.#to = { position: instancedArray(count, 'vec4'), velocity: instancedArray(count, 'vec4') }
    // Its prefix sum reads the bins four at a time.
    this.#sorter = new CountingSort(count, { binCount: Math.ceil(cells ** 3 / 4) * 4 })
    this.#sorter.setBinNode(() => this.#binOf(this.#cellOf(this.#from.position.element(instanceIndex).xyz)))
    this.#gather = this.#kernel(() => {
      const origin = this.#sorter.orderRead.element(instanceIndex).toVar()
      for (const name of ['position', 'velocity'] as const)
        this.#to[name].element(instanceIndex).assign(this.#from[name].element(origin))
    })
  }

  /** In one submit, which three's own `compute` does not do. */
  sort(gathers: boolean): void {
    const { renderer } = this.#gpu
    const nodes = capture(this.#gpu, () => this.#sorter.compute(renderer))
    void renderer.compute(gathers ? [...nodes, this.#gather] : nodes)
  }

  /** Takes the gathered particles one step along, as the next input. */
  drift(): ComputeNode {
    return this.#kernel(() => {
      const velocity = this.#to.velocity.element(instanceIndex).toVar()
      const laps = this.#to.position.element(instanceIndex).add(velocity.mul(DT)).div(this.#side).add(0.5)
      this.#from.position.element(instanceIndex).assign(laps.fract().sub(0.5).mul(this.#side))
      this.#from.velocity.element(instanceIndex).assign(velocity)
    })
  }

  /** `<Flock>`'s step, for data that has stayed in birth order. It leaves the number of neighbors in the velocity's w. */
  flockThroughIndexList(): ComputeNode {
    const { position, velocity } = this.#from
    // After the sort, each offset has moved on to the end of its bin.
    const ends = storage(this.#sorter.offsetAtomic.value, 'uint')
    const sizes = storage(this.#sorter.histogramAtomic.value, 'uint')
    return this.#kernel(() => {
      const [here, moving] = [position.element(instanceIndex).xyz.toVar(), velocity.element(instanceIndex).xyz.toVar()]
      const [offsets, velocities, crowding] = [vec3(0).toVar(), vec3(0).toVar(), vec3(0).toVar()]
      const count = float(0).toVar()
      const home = this.#cellOf(here).toVar()
      Loop(27, ({ i }) => {
        const cell = home.add(vec3(ivec3(i.mod(3), i.div(3).mod(3), i.div(9))).sub(1)).toVar()
        If(
          cell
            .sub(cell.clamp(0, this.cells - 1))
            .lengthSq()
            .equal(0),
          () => {
            const bin = this.#binOf(cell).toVar()
            const end = ends.element(bin).toVar()
            Loop({ type: 'uint', start: end.sub(sizes.element(bin)).toVar(), end }, ({ i: place }) => {
              const other = this.#sorter.orderRead.element(place).toVar()
              const offset = position.element(other).xyz.sub(here).toVar()
              const squared = offset.dot(offset).toVar()
              If(squared.lessThan(RADIUS ** 2).and(other.notEqual(instanceIndex)), () => {
                crowding.addAssign(
                  offset.mul(
                    squared
                      .max(1e-16)
                      .inverseSqrt()
                      .sub(2 / RADIUS)
                      .max(0),
                  ),
                )
                offsets.addAssign(offset)
                velocities.addAssign(velocity.element(other).xyz)
                count.addAssign(1)
              })
            })
          },
        )
      })
      If(count.greaterThan(0), () => {
        const steering = offsets
          .mul(BOIDS.cohesion / RADIUS)
          .add(velocities.mul(BOIDS.alignment))
          .div(count)
        moving.addAssign(steering.sub(moving.mul(BOIDS.alignment)).sub(crowding.mul(BOIDS.separation)).mul(DT))
      })
      moving.mulAssign(moving.length().clamp(BOIDS.minSpeed, BOIDS.maxSpeed).div(moving.length()))
      this.#to.position.element(instanceIndex).assign(vec4(here.add(moving.mul(DT)), 0))
      this.#to.velocity.element(instanceIndex).assign(vec4(moving, count))
    })
  }

  /** What the last gather or step wrote, four floats to a particle. */
  async read(name: keyof State): Promise<Float32Array> {
    return new Float32Array(await this.#gpu.renderer.getArrayBufferAsync(this.#to[name].value as BufferAttribute))
  }

  /** Whether the gathered particles are in the order of their layers, give or take rounding. */
  async isSorted(): Promise<boolean> {
    const heights = (await this.read('position')).filter((_, i) => i % 4 === 2)
    const cell = this.#side / this.cells
    return heights[0]! < heights.at(-1)! && heights.every((z, i) => i === 0 || z > heights[i - 1]! - 1.01 * cell)
  }

  #kernel(body: () => void): ComputeNode {
    return Fn(body)().compute(this.#count, [128])
  }

  #cellOf(position: Node<'vec3'>): Node<'vec3'> {
    return position
      .div(this.#side)
      .add(0.5)
      .mul(this.cells)
      .floor()
      .clamp(0, this.cells - 1)
  }

  #binOf(cell: Node<'vec3'>): Node<'uint'> {
    return uint(cell.dot(vec3(1, this.cells, this.cells ** 2)))
  }
}
