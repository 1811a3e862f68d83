import type { Node } from 'three/webgpu'
import { KEY } from '../module/particle.js'
import { valueAt } from '../state/half-floats.js'
import type { AttributeReader } from '../state/registers.js'
import { convert, typed } from '../tsl/dynamic.js'
import { exactBits } from '../tsl/hash.js'
import { defaultOf } from './attributes.js'
import { birthBits } from './particle-registers.js'
import type { ParticlePool } from './pool.js'

/** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
export function loadOther(
  pool: ParticlePool,
  index: Node<'uint'>,
  time: Node<'float'>,
  layout = pool.plan.layout,
  load = (slot: number): Node<'vec4'> => pool.storage.load(slot, index),
): AttributeReader {
  const read = (name: string): Node => {
    const [type, location] = [pool.plan.types.get(name)!, layout.get(name)]
    if (location) return convert(type, valueAt(location, load))
    if (name === KEY) return exactBits(birthBits(pool.globals.stream, typed(read('id'))))
    return name === 'id' ? index : name === 'age' ? time : convert(type, defaultOf(name))
  }
  return read
}
