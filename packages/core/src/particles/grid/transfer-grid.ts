// This file is only imported for a simulation with a module that has `particleMass`.
import { If } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { accessOf } from '../../compiler/access.js'
import type { DerivedResource, PassList } from '../../compiler/pass-list.js'
import { withArrays } from '../../gpu/arrays.js'
import type { KernelList } from '../../gpu/kernel-list.js'
import { ORDER, PARTICLES } from '../attributes.js'
import type { GridAccess } from '../neighbor-loops.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { BlockGrid } from './block-grid.js'
import type { GridMemory } from './grid-memory.js'
import { GridSpace } from './grid-space.js'
import type { GridSample } from './lattice.js'
import { TileGrid } from './tile-grid.js'

const SUBSTEPS_BETWEEN_CHECKS = 500

/** A sparse grid without bounds, which holds the particles' mean velocity. */
export class TransferGrid implements DerivedResource, GridAccess {
  readonly domain = PARTICLES
  readonly sources = ['position']
  readonly sequence: KernelList
  readonly cellSize: Node<'float'>
  readonly #space: GridSpace
  readonly #memory: GridMemory
  #sortedFor = NaN
  #refreshes = 0
  #nextCheck = 2
  #isQuiet = false

  /** `ownsOrder` says that no other module sorts the particles. */
  constructor(pool: ParticlePool, ownsOrder: boolean) {
    const space = (this.#space = new GridSpace(pool))
    if (pool.instances)
      throw new Error(`${space.labels} cannot be instanced, because instances would meet on its grid.`)
    const { workgroups } = withArrays(pool.backend)
    this.#memory = workgroups ? new BlockGrid(pool, space, workgroups, ownsOrder) : new TileGrid(pool, space)
    this.sequence = this.#memory.sequence
    this.cellSize = space.cellSize
  }

  refresh(list: PassList): void {
    if (!this.#space.update()) return
    const { value } = this.#space.cellSize
    const { kernels, reorders } = this.#memory.nextKernels(value !== this.#sortedFor)
    this.#sortedFor = value
    this.#refreshes++
    list.enqueue(kernels)
    if (reorders) list.invalidate(accessOf(PARTICLES, { writes: [ORDER] }))
  }

  readonly sample = (position: Node<'vec3'>, visit: (sample: GridSample) => void): void => {
    const stencil = this.#space.stencilAt(position)
    If(stencil.isInRange, () => this.#memory.sample(stencil, visit))
  }

  /** A particle that moved by its own forces would creep through a body at rest, so they wait for the next transfer. */
  deferForces(registers: ParticleRegisters): void {
    const [mass, velocity, impulse] = [
      registers.float('gridMass'),
      registers.vec3('velocity'),
      registers.vec3('gridImpulse'),
    ]
    If(mass.lessThan(0), () => {
      const carried = impulse.toVar()
      impulse.assign(velocity.sub(carried))
      velocity.assign(carried)
    }).Else(() => void impulse.mulAssign(0))
    mass.assign(mass.negate().max(0))
  }

  /** Warns once if particles have found no room. */
  check(): void {
    if (this.#isQuiet || this.#refreshes < this.#nextCheck) return
    this.#nextCheck = this.#refreshes + SUBSTEPS_BETWEEN_CHECKS
    const judge = (hasOverflowed: boolean): void => {
      if (!hasOverflowed || this.#isQuiet) return
      this.#isQuiet = true
      console.warn(
        `${this.#space.labels}: the particles are too scattered for their grid, and some pass through each other. Keep them in a <Boundary>, or raise the radius.`,
      )
    }
    // A read only fails with its GPU or its simulation, and then there is nothing to warn of.
    this.#memory.hasOverflowed().then(judge, () => {})
  }

  dispose(): void {
    this.#isQuiet = true
    this.sequence.dispose()
  }
}
