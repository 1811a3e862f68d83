import { Fn, instanceIndex, uint, varying } from 'three/tsl'
import type { Material, Node, NodeBuilder, Object3D } from 'three/webgpu'
import type { Particle } from '../module/particle.js'
import { type StyledParticle, styleParticle } from '../particles/appearance.js'
import type { ParticlesHandle } from '../particles/handle.js'
import type { ParticleProgram } from '../particles/program.js'
import type { AttributeType } from '../state/attributes.js'
import { convert, typed } from '../tsl/dynamic.js'
import type { ParticleSimulation } from './particle-simulation.js'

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

/** The materials whose shaders read a simulation's memory. When that goes, so must they. */
function materialsOf(simulation: ParticleSimulation): Set<Material> {
  if (simulation.materials) return simulation.materials
  const materials = (simulation.materials = new Set<Material>())
  simulation.store.subscribe((now, before) => {
    if (now.passes === before.passes) return
    for (const material of materials) Object.assign(material, { needsUpdate: true }).dispose()
    materials.clear()
  })
  return materials
}

/** The particle with an id. In one of the drawings, `instanceIndex` is the particle that is being drawn. */
function particleFor({ pool, display }: ParticleProgram, object: Object3D, id: Node<'uint'>): StyledParticle {
  const entry = id === instanceIndex && display.entries.find(({ drawing }) => drawing.object === object)
  if (entry) return entry.particleAt(id)
  const index = uint(id).toVar()
  return styleParticle(pool, pool.idMap?.indexForDrawing(index).toVar() ?? index, true)
}

/** The particle whose id is `index`: by default, that of the instance being drawn. */
export function particleNodes(simulation: ParticlesHandle, index: Node<'uint'> = instanceIndex): ParticleNodes {
  const own = simulation as ParticleSimulation
  const materials = materialsOf(own)
  const read = <Type extends AttributeType>(
    type: Type,
    pick: (look: StyledParticle) => Node | undefined,
  ): Node<Type> => {
    const inVertexStage = Fn((builder: NodeBuilder) => {
      if (builder.material) materials.add(builder.material)
      const program = own.instance?.program
      const look = program ? particleFor(program, builder.object, index) : undefined
      return typed<'float'>(convert(type, (look && pick(look)) ?? 0))
    })
    return typed(varying(inVertexStage()))
  }
  const attribute = <Type extends AttributeType = 'float'>(name: string, type = 'float' as Type): Node<Type> =>
    read(type, (look) => look.read(name))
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
