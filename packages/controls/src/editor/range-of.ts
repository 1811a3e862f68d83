import type { ParticlesHandle, Simulation } from 'r3f-compute/core'

/** From 0, or the least if that is below it, to the most that any live particle has of an attribute or of `speed`. */
export async function rangeOf(simulation: Simulation, name: string): Promise<readonly [number, number] | null> {
  if (simulation.type !== 'ComputeParticles' || name === 'life') return null
  const { min, max } = await (simulation as object as ParticlesHandle).summary(name === 'speed' ? 'velocity' : name)
  const ends = name === 'speed' ? [0, Math.max(...[...min, ...max].map(Math.abs))] : [Math.min(0, min[0]!), max[0]!]
  const [low, high] = ends.map((end) => Number(end.toPrecision(2))) as [number, number]
  return high > low && Number.isFinite(high - low) ? [low, high] : null
}
