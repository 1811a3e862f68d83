// The reaction-diffusion workload: one substep a step, and nothing drawn.
import { createModule, fieldPlane, FieldSimulation, reactionDiffusion } from 'r3f-compute/core'
import { DT } from './workload.js'

export const REACTION = { feed: 0.029, kill: 0.057, diffusion: [0.2097, 0.1049] } as const

export async function grayScott(
  renderer: ConstructorParameters<typeof FieldSimulation>[0],
  side: number,
  substeps: number,
): Promise<FieldSimulation> {
  const field = new FieldSimulation(renderer, { size: side, edges: 'wrap' })
  field.add(
    createModule(reactionDiffusion, { ...REACTION, speed: substeps / DT }),
    createModule(fieldPlane, { enabled: false }),
  )
  await field.step(0)
  return field
}

/** Checks the second row of a step that has one substep against float64. */
export async function checkGrayScott(field: FieldSimulation, side: number): Promise<void> {
  const [u, v] = await Promise.all([field.read('u', { count: 3 * side }), field.read('v', { count: 3 * side })])
  await field.step()
  const after = await field.read('v', { count: 3 * side })
  if (!v.some((value) => value > 0.1)) throw new Error('Nothing is reacting.')
  for (let i = side + 1; i < 2 * side - 1; i++) {
    const around = v[i - 1]! + v[i + 1]! + v[i - side]! + v[i + side]! - 4 * v[i]!
    const expected =
      v[i]! + REACTION.diffusion[1] * around + u[i]! * v[i]! ** 2 - (REACTION.feed + REACTION.kill) * v[i]!
    if (!(Math.abs(after[i]! - expected) < 1e-5))
      throw new Error(`Cell ${i} is ${after[i]}, and should be ${expected}.`)
  }
}
