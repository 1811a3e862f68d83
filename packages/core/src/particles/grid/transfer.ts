import { If, mat3, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { StageContext } from '../../module/particle-stages.js'
import { type Mat3, matrixSum } from '../../tsl/matrices.js'
import { inScope } from '../stage-helpers.js'
import { GRID_ATTRIBUTES, storeAffine } from './attributes.js'

/** The most that a particle's velocity may change across a cell, in cells for each step. The fixed-point sums rest on it. */
const MAX_AFFINE = 1.2

export interface GridParticle {
  readonly mass: Node<'float'>
  /** At rest, it fills a cube of twice this. */
  readonly radius: Node<'float'>
}

/** What the grid says of a particle's surroundings. */
export interface GridState {
  /** Of the velocity. Column `i` is its change along axis `i`. */
  readonly gradient: Mat3
  /** How much of the space is taken by particles at their rest volume, and by walls: about 1 inside a body. */
  readonly fill: Node<'float'>
  /** The least such among the 27 nodes around. It is low near a free surface. */
  readonly leastFill: Node<'float'>
  readonly cellSize: Node<'float'>
}

/**
 * The transfers of the material point method, for the `prepare` stage of a module that has `particleMass`. The particle
 * takes the grid's velocity. `stressOf` returns its Kirchhoff stress, which acts through the grid, as forces then do.
 */
export function transfer(
  context: Pick<StageContext, 'timeStep' | 'walls'>,
  { mass, radius }: GridParticle,
  stressOf: (state: GridState) => Mat3,
): void {
  const { timeStep } = context
  inScope(context, ({ registers, others }) => {
    if (!others?.grid) throw new Error('transfer is only available in the prepare stage.')
    const undeclared = Object.keys(GRID_ATTRIBUTES).filter((name) => !registers.read(name))
    if (undeclared.length > 0) throw new Error('transfer needs ...GRID_ATTRIBUTES among the attributes of its module.')
    const [held, { cellSize, sample }] = [registers.float('gridMass'), others.grid]
    // The first module that chooses a particle has it.
    If(held.greaterThanEqual(0), () => {
      const gradient = mat3(vec3(0), vec3(0), vec3(0)).toVar()
      const fills = vec3(0).toVar()
      const velocity = registers.vec3('velocity')
      velocity.addAssign(registers.vec3('gridImpulse'))
      If(held.greaterThan(0), () =>
        sample(registers.vec3('position'), (found) => {
          velocity.assign(found.velocity)
          gradient.assign(matrixSum([found.gradient, cellSize.reciprocal()]))
          fills.assign(vec3(found.fill, found.leastFill, 0))
        }),
      )
      const stress = stressOf({ gradient, fill: fills.x, leastFill: fills.y, cellSize })
      const volume = radius.mul(2).pow3().toVar()
      const response = timeStep.mul(-4).mul(volume.div(cellSize.pow2())).div(mass).toVar()
      storeAffine(registers, matrixSum([gradient, 1], [stress, response]), timeStep.reciprocal().mul(MAX_AFFINE))
      registers.vec3('gridImpulse').assign(velocity)
      registers.float('gridVolume').assign(volume)
      held.assign(mass.negate())
    })
  })
}
