// What both backends put on the grid, and make of the sums there. Masses count in the heaviest particle's, lengths in cells,
// and time in steps.
import { bool, float, If, uint, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { slotsOf } from '../../state/registers.js'
import type { Uint } from '../../tsl/dynamic.js'
import { isFiniteNode } from '../../tsl/finite.js'
import { inputUniform } from '../../tsl/inputs.js'
import { type Columns, columnsOf } from '../../tsl/matrices.js'
import { MIN_SQUARE } from '../../tsl/vectors.js'
import { visitWalls } from '../advanced/queries.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { ParticlePool } from '../pool.js'
import { forEachModule } from '../rows.js'
import { GRID_ATTRIBUTES, loadAffine } from './attributes.js'
import { biasOf, Stencil } from './lattice.js'

/** The largest particles lie two to a cell along each axis. */
const RADII_IN_CELL = 4
const PARTICLES_IN_CELL = 8
/** A wall holds the nodes that are nearer than this. Past it, a node has particles on both sides. */
const WALL_REACH = 0.55
/** A node touches a wall once this much of the room before the wall is filled. Any sooner, bodies would hover. */
const TOUCHING = 0.6
/** As in a corner. Deeper in a wall, a node's few particles say little. */
const LEAST_OPEN = 0.25

/** One particle, as the grid takes it. */
export interface Contribution {
  readonly stencil: Stencil
  readonly isOnGrid: Node<'bool'>
  readonly mass: Node<'float'>
  /** In the largest particle's. */
  readonly volume: Node<'float'>
  /** At the first node of its stencil, and its change from node to node. */
  readonly momentum: Node<'vec3'>
  readonly slopes: Columns
}

const withinSpeedLimit = (velocity: Node<'vec3'>): Node<'vec3'> => velocity.div(velocity.length().max(1))

export class GridSpace {
  readonly cellSize = inputUniform(1)
  /** Whether the grid sums volume apart from mass. With one material they are alike. */
  readonly sumsVolume: boolean
  readonly #heaviest = inputUniform(1)
  readonly #pool: ParticlePool

  constructor(pool: ParticlePool) {
    this.#pool = pool
    this.sumsVolume = this.#users.length > 1
  }

  get #users() {
    return this.#pool.plan.modules
      .map(({ instance }) => instance)
      .filter(({ definition }) => 'particleMass' in definition)
  }

  get labels(): string {
    return [...new Set(this.#users.map(({ label }) => label))].join(', ')
  }

  /** Follows the modules' values. Returns whether any of them is enabled. */
  update(): boolean {
    const active = this.#users.filter(({ isActive }) => isActive)
    const largest = (hook: 'particleRadius' | 'particleMass'): number =>
      Math.max(1e-30, ...active.map((each) => each.derive(hook, Reflect.get(each.definition, hook)!, { above: 0 })))
    this.cellSize.value = RADII_IN_CELL * largest('particleRadius')
    this.#heaviest.value = largest('particleMass')
    return active.length > 0
  }

  stencilAt(position: Node<'vec3'>): Stencil {
    return new Stencil(position.div(this.cellSize))
  }

  /** Loads no more of a particle than it takes to tell where it is. */
  placeOf(index: Uint): Pick<Contribution, 'stencil' | 'isOnGrid'> {
    const registers = this.#load(index, ['gridMass'])
    const stencil = this.stencilAt(registers.vec3('position'))
    return {
      stencil,
      isOnGrid: stencil.isInRange.and(registers.alive).and(registers.float('gridMass').greaterThan(0)).toVar(),
    }
  }

  contributionOf(index: Uint): Contribution {
    const registers = this.#load(index, ['velocity', ...Object.keys(GRID_ATTRIBUTES)])
    const { timeStep } = this.#pool.globals
    const stencil = this.stencilAt(registers.vec3('position'))
    const mass = registers.float('gridMass').div(this.#heaviest).min(1).toVar()
    const velocity = registers
      .vec3('velocity')
      .add(registers.vec3('gridImpulse'))
      .mul(timeStep.div(this.cellSize))
      .toVar()
    const [x, y, z] = columnsOf(loadAffine(registers)).map((column) =>
      column.mul(timeStep).clamp(-1.2, 1.2).mul(mass).toVar(),
    )
    const { within } = stencil
    const momentum = withinSpeedLimit(velocity)
      .mul(mass)
      .sub(x!.mul(within.x))
      .sub(y!.mul(within.y))
      .sub(z!.mul(within.z))
      .toVar()
    return {
      stencil,
      isOnGrid: stencil.isInRange.and(registers.alive).and(mass.greaterThan(0)).and(isFiniteNode(momentum)).toVar(),
      mass,
      volume: registers.float('gridVolume').div(this.cellSize.mul(0.5).pow3()).min(1).toVar(),
      momentum,
      slopes: [x!, y!, z!],
    }
  }

  /** A node's velocity in the simulation's units, and its fill, from its momentum and mass. */
  solveNode(coord: Node<'uvec3'>, sums: Node<'vec4'>, volume: Node<'float'> = sums.w): Node<'vec4'> {
    const [pool, { cellSize }] = [this.#pool, this]
    const { plan, globals } = pool
    const result = vec4(0).toVar()
    const velocity = withinSpeedLimit(sums.xyz.div(sums.w.max(1e-12)).toVar())
      .mul(cellSize.div(globals.timeStep))
      .toVar()
    const fill = volume.div(PARTICLES_IN_CELL).toVar()
    // Its parameters are those for a newborn.
    const { registers } = pool.newborn(uint(0))
    registers.vec3('position').assign(vec3(coord).sub(biasOf()).mul(cellSize))
    const moment = pool.momentOf(registers, uint(0))
    const scope = {
      ...pool.scopeBetweenSteps(registers),
      transform: (module: (typeof walled)[number]['all'][number]) => pool.transformOf(registers, module, moment),
    }
    // One with `where` is only for some particles, and meets those by itself.
    const walled = plan.modules.filter(({ instance, variants }) => instance.definition.walls && !variants.where)
    const forEachWall = (visit: Parameters<typeof visitWalls>[2]): void =>
      forEachModule(registers.read, walled, (module) => visitWalls(scope, module, visit))

    const [open, isNear] = [float(1).toVar(), bool(false).toVar()]
    forEachWall(({ distance }) => {
      open.mulAssign(openFraction(distance.div(cellSize)))
      isNear.assign(isNear.or(distance.lessThan(cellSize.mul(WALL_REACH))))
    })
    If(isNear.and(fill.greaterThan(open.mul(TOUCHING))), () =>
      forEachWall(({ distance, normal, velocity: carried, friction = float(0) }) => {
        const relative = velocity.sub(carried).toVar()
        const impact = relative
          .dot(normal)
          .negate()
          .max(0)
          .mul(float(distance.lessThan(cellSize.mul(WALL_REACH))))
          .toVar()
        const sliding = relative.add(normal.mul(impact)).toVar()
        const braking = impact.mul(friction).div(sliding.length().max(MIN_SQUARE)).min(1)
        velocity.addAssign(normal.mul(impact).sub(sliding.mul(braking)))
      }),
    )
    // A wall mirrors the particles. If it only filled the rest, they would crowd against it unseen.
    result.assign(vec4(velocity, fill.sub(open).div(open.max(LEAST_OPEN)).add(1)))
    return result
  }

  #load(index: Uint, names: readonly string[]): ParticleRegisters {
    return this.#pool.load(index, { slots: slotsOf(this.#pool.plan.layout, ['position', 'age', 'lifetime', ...names]) })
  }
}

/** How much of a node's kernel lies before a wall that is so many cells away: the integral of the B-spline. */
function openFraction(distance: Node<'float'>): Node<'float'> {
  const away = distance.abs().toVar()
  const beyond = away.sub(1.5).min(0).pow3().sub(away.sub(0.5).min(0).pow3().mul(3)).div(-6)
  return float(0.5).sub(beyond).mul(distance.sign()).add(0.5)
}
