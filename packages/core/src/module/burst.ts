import { Matrix4 } from 'three/webgpu'
import { parseVector } from '../params/vector.js'
import type { Vec3 } from '../tsl/vectors.js'
import { checked } from '../validation/errors.js'
import { parseNumber } from '../validation/parse.js'
import type { ModuleInstance, ModuleValues } from './instance.js'
import { emitterMethods } from './object.js'

function burst(instance: ModuleInstance, count: unknown, { position, ...inputs }: ModuleValues = {}): void {
  const { label, schema, host, object } = instance
  if (instance.trigger)
    throw new Error(`${label}: its births follow its parent's particles, so it cannot burst. Burst the parent.`)
  const remaining = checked(label, 'the count of a burst', count, parseNumber, { integer: true, atLeast: 0 })
  const overrides = instance.parse(
    Object.fromEntries(Object.entries(inputs).filter(([, input]) => input !== undefined)),
  )
  const fixed = Object.keys(overrides).find((key) => !schema[key]?.packing)
  if (fixed)
    throw new Error(`${label}: a burst cannot override ${fixed}, which is the same for all of an emitter's particles.`)

  const queued = {
    remaining,
    values: { ...instance.values, ...overrides },
    pose: host?.locate(object, new Matrix4()) ?? null,
    position: position === undefined ? undefined : checked(label, 'position', position, parseVector, 3),
    direction: schema.direction?.kind === 'vec3' ? (overrides.direction as Vec3 | undefined) : undefined,
  }
  if (remaining === 0) return
  if (host) host.inTurn(() => instance.bursts.push(queued))
  else instance.bursts.push(queued)
}

/** Gives the modules of an emitter's definition their `burst`. An app that has no emitter does not ship that. */
export function withBursts<Definition extends { readonly emission?: unknown }>(definition: Definition): Definition {
  if (definition.emission) emitterMethods.burst = burst
  return definition
}
