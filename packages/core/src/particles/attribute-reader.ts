// What a module sees of a particle: of the one that it runs for, or of another.
import { bool, float, select, uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { attributeProxy } from '../module/attribute-proxy.js'
import { BUILT_IN, KEY, type Particle } from '../module/particle.js'
import type { ModuleSnapshot } from '../module/snapshot.js'
import { OWN_INPUTS, type ParamScope } from '../params/param.js'
import type { AttributeReader } from '../state/registers.js'
import { typed } from '../tsl/dynamic.js'
import { pcgHash, unitFloat } from '../tsl/hash.js'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { type ParticleView, saltOf } from './rows.js'

const paramKeys = /* @__PURE__ */ new WeakMap<object, string>()

/** The parameter that a node was read from, if it is one as it came. */
export function paramKeyOf(node: unknown): string | undefined {
  return typeof node === 'object' && node !== null ? paramKeys.get(node) : undefined
}

export type Actions = Pick<Particle, 'kill' | 'collide'>

export function isOwnedBy(ids: Node<'vec2'>, id: Node<'uint'>): Node<'bool'> {
  // Ids below the range wrap round to huge numbers.
  return id.sub(uint(ids.x)).lessThan(uint(ids.y))
}

/** `noun` is what the module calls the particle. */
export function particleOf(
  noun: string,
  view: AttributeReader,
  { instance }: ModuleSnapshot,
  actions: Actions,
): Particle {
  return attributeProxy(noun, 'particle', 'attributes', (name) => {
    if (name === 'kill' || name === 'collide') return actions[name].bind(actions)
    return BUILT_IN.has(name) || Object.hasOwn(instance.definition.attributes, name) ? view(name) : null
  })
}

export function scopeOf(view: ParticleView, module: ModuleSnapshot, key: string): ParamScope {
  const { emitters } = module
  const attribute = (name: string): Node<'float'> => typed(view(name) ?? float(0))
  const fixedRandom = (): Node<'float'> => unitFloat(pcgHash(uint(attribute(KEY)).add(saltOf(module, key))))
  return {
    ...(view.rows?.table.scopeOf(module, view.rows.instance) ?? OWN_INPUTS),
    fixedRandom,
    life: () =>
      select(
        attribute('lifetime').lessThan(GPU_INFINITY),
        attribute('age').div(attribute('lifetime').max(1e-9)),
        fixedRandom(),
      ),
    speed: () => typed<'vec3'>(attribute('velocity')).length(),
    attribute: (name) => float(attribute(name)),
    isFrom(name) {
      const id = typed<'uint'>(attribute('id'))
      const namesakes = emitters.filter(({ object }) => object.name === name)
      return namesakes.reduce<Node<'bool'>>((any, emitter) => any.or(isOwnedBy(emitter.ids, id)), bool(false))
    },
  }
}

/** A parameter's value for one particle. `packed` stands in for its uniform. */
export function readParam(view: AttributeReader, module: ModuleSnapshot, key: string, packed?: Node<'vec4'>): unknown {
  const { schema, bindings } = module.instance
  const scope = scopeOf(view, module, key)
  const value = packed
    ? schema[key]?.packing?.unpack(packed, scope)
    : bindings[key]?.read(scope, module.variants[key] ?? null)
  if (schema[key]?.kind === 'number' && typeof value === 'object' && value) paramKeys.set(value, key)
  return value
}

/** Whether the module's `where` chooses the particle, or `null` if it chooses all. */
export function matchesFilter(view: AttributeReader, module: ModuleSnapshot): Node<'bool'> | null {
  return readParam(view, module, 'where') as Node<'bool'> | null
}
