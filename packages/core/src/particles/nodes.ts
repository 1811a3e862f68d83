import { Fn, instanceIndex, varying } from 'three/tsl'
import type { Material, Node, NodeBuilder } from 'three/webgpu'
import type { Particle } from '../module/particle.js'
import type { AttributeType } from '../state/attributes.js'
import { convert, typed } from '../tsl/dynamic.js'
import type { StyledParticle } from './appearance.js'
import { displays, readById } from './display.js'
import type { ParticlesHandle } from './handle.js'
import { readerAt } from './stage-scope.js'

/** One particle as it is to be drawn, for any stage of a node material. They stay valid through every recompile. */
export interface ParticleNodes extends Pick<
  Particle,
  'id' | 'position' | 'velocity' | 'color' | 'size' | 'opacity' | 'age' | 'lifetime' | 'mass'
> {
  /** 1 or 0. Scale by it to hide the dead. */
  readonly alive: Node<'float'>
  /** An attribute that a module declares. It is zero while no module does. */
  attribute<Type extends AttributeType = 'float'>(name: string, type?: Type): Node<Type>
}

const watched = /* @__PURE__ */ new WeakMap<ParticlesHandle, Set<Material>>()

/** The materials whose shaders read a simulation's memory. When that goes, so must they. */
function readersOf(simulation: ParticlesHandle): Set<Material> {
  const known = watched.get(simulation)
  if (known) return known
  const readers = new Set<Material>()
  watched.set(simulation, readers)
  simulation.store.subscribe((now, before) => {
    if (now.passes === before.passes) return
    for (const material of readers) Object.assign(material, { needsUpdate: true }).dispose()
    readers.clear()
  })
  return readers
}

/** The particle whose id is `index`: by default, that of the instance being drawn. */
export function particleNodes(simulation: ParticlesHandle, index: Node<'uint'> = instanceIndex): ParticleNodes {
  readById.add(simulation.object)
  const read = <Type extends AttributeType>(
    type: Type,
    pick: (look: StyledParticle) => Node | undefined,
  ): Node<Type> => {
    const inVertexStage = Fn((builder: NodeBuilder) => {
      if (builder.material) readersOf(simulation).add(builder.material)
      const look = displays.get(simulation.object)?.lookAt(builder.object, index)
      return typed<'float'>(convert(type, (look && pick(look)) ?? 0))
    })
    return typed(varying(inVertexStage()))
  }
  const attribute = <Type extends AttributeType = 'float'>(name: string, type = 'float' as Type): Node<Type> =>
    read(type, ({ scope }) => readerAt(scope)(name))
  return {
    attribute,
    alive: read('float', ({ alive }) => alive),
    id: attribute('id', 'uint'),
    position: attribute('position', 'vec3'),
    velocity: attribute('velocity', 'vec3'),
    color: attribute('color', 'vec3'),
    size: attribute('size'),
    opacity: attribute('opacity'),
    age: attribute('age'),
    lifetime: attribute('lifetime'),
    mass: attribute('mass'),
  }
}
