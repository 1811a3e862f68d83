import { mat3 } from 'three/tsl'
import type { Probe } from '../../compiler/tracer.js'
import { KEY } from '../../module/particle.js'
import type { AttributeReader } from '../../state/registers.js'
import { GRID, ID_MAP, TREE } from '../attributes.js'
import type { NeighborLoops, Visit } from '../neighbor-loops.js'
import { ParticleRegisters } from '../particle-registers.js'
import type { QueryUsage } from '../trace.js'
import { tracedField } from './field-queries.js'

/** It takes these to know who the others are. */
const PRESENCE = ['position', 'age', 'lifetime']

/** Loops that visit one stand-in, and note what they were asked for. */
export function tracedLoops(
  usage: QueryUsage,
  probe: Probe,
  registers: ParticleRegisters,
  stage: string,
): Partial<NeighborLoops> {
  const { unknown, other } = probe
  const read: AttributeReader = (name) => {
    if (name === 'acceleration') throw new Error('other.acceleration is not known yet. Keep it in an attribute.')
    if (name === KEY) other('id')
    return other(name)
  }
  const byId = (): AttributeReader => {
    other(ID_MAP)
    return read
  }
  if (stage === 'spawn' || stage === 'look') return { byId }
  // The callback is in no loop here, so that a `Break`, which would only leave one row of cells, fails to compile.
  const visitOne = (visit: Visit): void => {
    registers.read('position')
    PRESENCE.forEach(other)
    visit(read, unknown.xyz.toVar(), unknown.w)
  }
  let hasTree = false
  return {
    byId,
    tree(_module, theta, law) {
      if (stage !== 'force' || hasTree) throw new Error('barnesHut can be called once, in the force stage.')
      hasTree = true
      for (const name of [TREE, 'mass', ...PRESENCE]) other(name)
      registers.read('position')
      return law({ offset: unknown.xyz.toVar(), mass: theta }).toVar()
    },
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
