import type { Node } from 'three/webgpu'
import { KEY } from '../../module/particle.js'
import type { AttributeTypes } from '../../state/attributes.js'
import { valueAt } from '../../state/half-floats.js'
import type { Layout } from '../../state/layout.js'
import { birthBits } from '../../state/registers.js'
import { convert, typed } from '../../tsl/dynamic.js'
import { exactBits } from '../../tsl/hash.js'
import type { AttributeReader } from '../attribute-reader.js'
import { defaultOf } from '../attributes.js'

/** What follows for attributes that have no memory. */
export interface Implied {
  readonly types: AttributeTypes
  readonly time: Node<'float'>
  readonly stream: Node<'uint'>
}

/** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
export function loadOtherParticle(
  index: Node<'uint'>,
  layout: Layout,
  load: (slot: number) => Node<'vec4'>,
  { types, time, stream }: Implied,
): AttributeReader {
  const view = (name: string): Node => {
    const [type, place] = [types.get(name)!, layout.get(name)]
    if (place) return convert(type, valueAt(place, load))
    if (name === KEY) return exactBits(birthBits(stream, typed(view('id'))))
    return name === 'id' ? index : name === 'age' ? time : convert(type, defaultOf(name))
  }
  return view
}
