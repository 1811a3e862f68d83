import type { Node } from 'three/webgpu'
import type { Layout } from '../engine/planner.js'
import { defaultOf, KEY } from '../particles/attributes.js'
import type { AttributeTypes } from '../particles/attributes.js'
import { valueAt } from '../particles/halves.js'
import { birthBits } from '../particles/registers.js'
import type { View } from '../particles/view.js'
import { convert, typed } from '../shading/dynamic.js'
import { exactBits } from '../shading/hash.js'

/** What follows for attributes that have no memory. */
export interface Implied {
  readonly types: AttributeTypes
  readonly time: Node<'float'>
  readonly stream: Node<'uint'>
}

/** Another particle. Each attribute is loaded where it is used, so that one which is never reached costs nothing. */
export function strangerAt(
  index: Node<'uint'>,
  layout: Layout,
  load: (slot: number) => Node<'vec4'>,
  { types, time, stream }: Implied,
): View {
  const view = (name: string): Node => {
    const [type, place] = [types.get(name)!, layout.get(name)]
    if (place) return convert(type, valueAt(place, load))
    if (name === KEY) return exactBits(birthBits(stream, typed(view('id'))))
    return name === 'id' ? index : name === 'age' ? time : convert(type, defaultOf(name))
  }
  return view
}
