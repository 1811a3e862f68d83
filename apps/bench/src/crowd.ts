// A cube of boids at a set density: the input of every contender that looks for neighbors.
import { boundary, createModule, defineModule, flock, neighborCount, ParticleSimulation } from 'r3f-compute/core'
import { vec3 } from 'three/tsl'

export const RADIUS = 0.08
export const BOIDS = { radius: RADIUS, separation: 1.5, alignment: 6, cohesion: 2, minSpeed: 0.3, maxSpeed: 1 }
const NEIGHBORS = 34

export type Renderer = ConstructorParameters<typeof ParticleSimulation>[0]

export function sideFor(count: number): number {
  return RADIUS * Math.cbrt((count * (4 / 3) * Math.PI) / NEIGHBORS)
}

/** Uniform in the cube, and born in random order. The fastest cross a quarter of a cell in a step. */
export async function crowd(renderer: Renderer, count: number, ...modules: object[]): Promise<ParticleSimulation> {
  const scatter = defineModule({
    name: 'Scatter',
    spawn({ particle, random }) {
      particle.position.assign(vec3(random(), random(), random()).sub(0.5).mul(sideFor(count)))
      particle.velocity.assign(vec3(random(), random(), random()).sub(0.5).mul(1.4))
    },
  })
  const simulation = new ParticleSimulation(renderer, { count }).add(createModule(scatter), ...modules)
  await simulation.step(0)
  return simulation
}

export const flocking = (): object => createModule(flock, BOIDS)
export const wrapping = (count: number): object => createModule(boundary, { size: sideFor(count), mode: 'wrap' })

/** The mean, as the particles are now. It adds a module, so it comes after the timing. */
export async function neighborsPerParticle(simulation: ParticleSimulation): Promise<number> {
  simulation.add(createModule(neighborCount, { radius: RADIUS }))
  return (await simulation.summary('neighborCount')).mean[0] ?? NaN
}

/** Spreads triples out to four floats each. */
export function padded(triples: Float32Array, last = 0): Float32Array<ArrayBuffer> {
  const quads = new Float32Array((triples.length / 3) * 4).fill(last)
  for (let i = 0; i < triples.length; i++) quads[i + Math.floor(i / 3)] = triples[i]!
  return quads
}

/** Throws unless a rival's vectors, four floats each, are ours. */
export function checkSame(name: string, rival: Float32Array, ours: Float32Array, tolerance: number): void {
  ours.forEach((value, i) => {
    const theirs = rival[i + Math.floor(i / 3)] ?? NaN
    if (!(Math.abs(value - theirs) <= tolerance))
      throw new Error(`${name} has ${theirs} at ${i}, where we have ${value}.`)
  })
}
