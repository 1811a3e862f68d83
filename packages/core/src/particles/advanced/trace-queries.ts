import { mat3 } from 'three/tsl'
import type { Probe } from '../../compiler/tracer.js'
import { KEY } from '../../module/particle.js'
import type { AttributeReader } from '../../state/registers.js'
import { GRID } from '../attributes.js'
import type { NeighborLoops, Visit } from '../neighbor-loops.js'
import { ParticleRegisters } from '../particle-registers.js'
import type { QueryUsage } from '../trace.js'
import { tracedField } from './field-queries.js'

/** It takes these to know who the others are. */
const PRESENCE = ['position', 'age', 'lifetime']

/** Loops that visit one stand-in, and note what they were asked for. */
export function tracedLoops(usage: QueryUsage, probe: Probe, registers: ParticleRegisters): NeighborLoops {
  const { unknown, other } = probe
  // The callback is in no loop here, so that a `Break`, which would only leave one row of cells, fails to compile.
  const visitOne = (visit: Visit): void => {
    const read: AttributeReader = (name) => {
      if (name === 'acceleration') throw new Error('other.acceleration is not known yet. Keep it in an attribute.')
      if (name === KEY) other('id')
      return other(name)
    }
    registers.read('position')
    PRESENCE.forEach(other)
    visit(read, unknown.xyz.toVar(), unknown.w)
  }
  return {
    field: tracedField(usage, probe),
    grid: {
      cellSize: unknown.z,
      sample(_position, visit) {
        other(GRID)
        registers.read('position')
        visit({
          velocity: unknown.xyz,
          gradient: mat3(unknown.xyz, unknown.yzw, unknown.zwx),
          fill: unknown.x,
          leastFill: unknown.y,
        })
      },
    },
    near(_module, _radius, reach, visit, sampleAbove) {
      usage.isExact ||= sampleAbove === undefined
      usage.radiusBounds.push(reach)
      visitOne(visit)
    },
    all(_module, visit) {
      usage.loopsAllPairs = true
      visitOne(visit)
    },
  }
}
