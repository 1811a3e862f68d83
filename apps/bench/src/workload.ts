// Gravity, an attractor, drag and a box: the system that every contender runs.
import { attractor, boundary, createModule, drag, gravity, ParticleSimulation } from 'r3f-compute/core'
import type { ParticleSettings } from 'r3f-compute/core'
import { Vector3 } from 'three'

export const DT = 1 / 60
export const LAW = {
  gravity: -9.81,
  center: [0.5, 1, 0],
  strength: 6,
  softening: 0.5,
  drag: 0.1,
  half: 2,
  bounce: 0.9,
} as const

export async function ours(
  renderer: ConstructorParameters<typeof ParticleSimulation>[0],
  settings: Partial<ParticleSettings>,
): Promise<ParticleSimulation> {
  const simulation = new ParticleSimulation(renderer, settings).add(
    createModule(gravity, { acceleration: [0, LAW.gravity, 0] }),
    createModule(attractor, { position: LAW.center, strength: LAW.strength, softening: LAW.softening }),
    createModule(drag, { coefficient: LAW.drag }),
    createModule(boundary, { size: LAW.half * 2, bounce: LAW.bounce }),
  )
  await simulation.step(0)
  return simulation
}

export function accelerate(position: Vector3, velocity: Vector3): void {
  const offset = new Vector3(...LAW.center).sub(position)
  const acceleration = offset.multiplyScalar(LAW.strength / (offset.lengthSq() + LAW.softening ** 2) ** 1.5)
  acceleration.y += LAW.gravity
  velocity.addScaledVector(acceleration, DT).multiplyScalar(Math.exp(-LAW.drag * DT))
}

export function referenceStep(position: Vector3, velocity: Vector3): void {
  accelerate(position, velocity)
  position.addScaledVector(velocity, DT)
  for (const axis of ['x', 'y', 'z'] as const) {
    const wall = Math.sign(position[axis]) * LAW.half
    if (Math.abs(position[axis]) <= LAW.half) continue
    position[axis] = wall - (position[axis] - wall) * LAW.bounce
    if (velocity[axis] * wall > 0) velocity[axis] *= -LAW.bounce
  }
}

export interface Sample {
  readonly position: ArrayLike<number>
  readonly velocity: ArrayLike<number>
  /** Floats from one particle to the next. */
  readonly stride: number
}

/** Throws unless `after` is what float64 makes of `before`. */
export function checkSteps(name: string, before: Sample, after: Sample, steps: number, step = referenceStep): void {
  const count = before.position.length / before.stride
  let wrong = 0
  for (let i = 0; i < count; i++) {
    const at = (values: ArrayLike<number>): Vector3 => new Vector3().fromArray(values, i * before.stride)
    const [position, velocity] = [at(before.position), at(before.velocity)]
    for (let taken = 0; taken < steps; taken++) step(position, velocity)
    if (!(position.distanceTo(at(after.position)) < 1e-4 && velocity.distanceTo(at(after.velocity)) < 1e-4)) wrong++
  }
  // A particle that ends within rounding of a wall may bounce a step earlier or later.
  if (count === 0 || wrong > count / 500)
    throw new Error(`${name}: ${wrong} of ${count} particles differ from float64.`)
}

/** Checks a frame of `steps` steps on the first and the last particles. */
export async function checkOurs(simulation: ParticleSimulation, count: number, steps: number): Promise<void> {
  const length = Math.min(count, 2000)
  for (const start of [0, count - length]) {
    const sample = async (): Promise<Sample> => ({
      position: await simulation.read('position', { start, count: length }),
      velocity: await simulation.read('velocity', { start, count: length }),
      stride: 3,
    })
    const before = await sample()
    simulation.advance(steps * DT)
    checkSteps('r3f-compute', before, await sample(), steps)
  }
}
