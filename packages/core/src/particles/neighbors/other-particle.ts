import type { Node } from 'three/webgpu'
import { KEY } from '../../module/particle.js'
import { valueAt } from '../../state/value-at.js'
import { convert, typed, type Uint } from '../../tsl/dynamic.js'
import { exactBits } from '../../tsl/hash.js'
import { defaultOf } from '../attributes.js'
import { birthBits } from '../particle-registers.js'
import type { QueryParticle } from '../passes/step.js'
import { ParticlePool } from '../pool.js'
import type { ParticleView } from '../rows.js'

/** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
export function loadOtherParticle(
  { plan, storage, globals }: ParticlePool,
  index: Uint,
  { registers, time }: Pick<QueryParticle, 'registers' | 'time'>,
  layout = plan.layout,
  load = (slot: number): Node<'vec4'> => storage.load(slot, index),
): ParticleView {
  const { instance } = registers
  const read = (name: string): Node => {
    const [type, location] = [plan.types.get(name)!, layout.get(name)]
    if (location) return convert(type, valueAt(location, load))
    if (name === KEY) return exactBits(birthBits(instance?.stream ?? globals.stream, typed(read('id'))))
    if (name === 'id') return instance ? index.sub(instance.first) : index
    return name === 'age' ? time : convert(type, defaultOf(name))
  }
  return Object.assign(read, { rows: registers.read.rows })
}
