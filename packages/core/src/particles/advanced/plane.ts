// What keeps the particles of a simulation with two dimensions in the XY plane.
import { select, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Wall } from '../../module/particle-stages.js'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import { ballToDisc, flatten, inPlane } from '../../tsl/planar.js'
import { GPU_INFINITY } from '../../tsl/vectors.js'
import { DIMENSIONS } from '../attributes.js'
import type { Plane } from '../plan.js'

/** Marks the modules, and gives what the kernels need. */
export function keepInPlane(modules: readonly ModuleSnapshot[]): Plane {
  for (const module of modules) {
    const { definition, label } = module.instance
    if (definition.particleMass) throw new Error(`${label} has a grid of three dimensions, so it needs dimensions={3}.`)
    Object.assign(module, { variants: { ...module.variants, [DIMENSIONS]: 2 } })
  }
  return {
    ballToDisc,
    flatten(registers) {
      for (const name of ['position', 'velocity', 'acceleration'])
        registers.vec3(name).assign(flatten(registers.vec3(name)))
    },
  }
}

/** The line in which a wall cuts the plane. One that is parallel to the plane is not there. */
export function wallInPlane(wall: Wall): Wall {
  const { normal, slope } = inPlane(wall.normal)
  const distance: Node<'float'> = select(slope.greaterThan(0), wall.distance.div(slope.max(1e-9)), GPU_INFINITY)
  return { ...wall, normal, distance: distance.min(GPU_INFINITY).toVar(), velocity: vec3(wall.velocity.xy, 0) }
}
