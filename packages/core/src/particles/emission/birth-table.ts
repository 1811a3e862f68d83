import { uniform } from 'three/tsl'
import { Vector4 } from 'three/webgpu'
import { FloatTable } from '../../gpu/float-table.js'
import type { GlobalUniforms } from '../../runtime/global-uniforms.js'
import type { ParticleRegisters } from '../particle-registers.js'
import type { TracedModule } from '../trace.js'
import { EmitterTable } from './emitter-table.js'
import { findBirth } from './spawn.js'
import type { Birth } from './spawn.js'

/** What the offspring kernel is told about one sub-emitter. */
export class SubEmitter {
  readonly module: TracedModule
  /** `(count, events, minImpact, stream)` */
  readonly numbers = uniform(new Vector4())

  constructor(module: TracedModule) {
    this.module = module
  }
}

export class BirthTable {
  readonly batches = new FloatTable()
  /** The emitters that the clock drives, and those that events do. */
  readonly emitters: readonly EmitterTable[]
  readonly subEmitters: readonly SubEmitter[]

  constructor(emitters: readonly TracedModule[]) {
    this.emitters = emitters.filter(({ trigger }) => !trigger).map((module) => new EmitterTable(module, this.batches))
    this.subEmitters = emitters.filter(({ trigger }) => trigger).map((module) => new SubEmitter(module))
  }

  /** Whether the next dispatch has any births from the clock. */
  get hasBirths(): boolean {
    return this.emitters.some(({ births }) => births.value.y > 0)
  }

  /** In a kernel: whether, and when in the dispatch, the particle in `registers` is born. */
  find(globals: GlobalUniforms, registers: ParticleRegisters): Birth {
    return findBirth(globals, this.emitters, registers)
  }
}
