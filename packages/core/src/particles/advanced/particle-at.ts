import { float, Fn, select, uint } from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import type { AttributeReader } from '../../state/registers.js'
import { convert, minUint, typed } from '../../tsl/dynamic.js'
import { checked } from '../../validation/errors.js'
import { parseNumber } from '../../validation/parse.js'
import { loadOtherParticle } from '../neighbors/other-particle.js'
import type { ParticlePool } from '../pool.js'
import type { StageScope } from '../stage-scope.js'

/** Some devices give the vertex stage a copy of the memory, and the stage only shows when a shader is built. */
function inAnyStage<Type extends string>(inKernel: () => Node<Type>, inDrawing: () => Node<Type>): Node<Type> {
  const choose = (builder: NodeBuilder): Node => (builder.compute ? inKernel() : inDrawing())
  return typed(Fn(choose)())
}

/** `particleAt`: the attributes of a particle of the same instance. */
export function particleWithId(scope: StageScope, given: Node | number): AttributeReader {
  if (typeof given !== 'object') checked('particleAt', 'the id', given, parseNumber, { integer: true, atLeast: 0 })
  // A negative float would become 0.
  const wanted = typed<'uint'>(
    convert('uint', convert('int', typeof given === 'number' ? Math.min(given, 2 ** 30) : given)),
  ).toVar()
  const pool = scope.pool as ParticlePool | undefined
  if (!pool) return scope.others!.byId!()

  const { plan, storage, idMap, globals } = pool
  const { instance } = scope.registers
  const own = minUint(wanted, Math.max(0, plan.count - 1))
  const id = (instance ? own.add(instance.first) : own).toVar()
  const stored = (): AttributeReader => {
    const index = idMap
      ? inAnyStage(
          () => idMap.indexOf(id),
          () => idMap.indexForDrawing(id),
        ).toVar()
      : id
    return loadOtherParticle(pool, index, scope, plan.layout, (slot) =>
      inAnyStage(
        () => storage.load(slot, index),
        () => storage.loadForDrawing(slot, index),
      ),
    )
  }
  const read = scope.startOf?.(id).registers.read ?? stored()
  return (name) => {
    const value = typed<'vec3'>(read(name)!)
    if (name === 'lifetime') return select(wanted.lessThan(uint(plan.count)), value, float(0))
    return name === 'position' && scope.isDrawn ? value.sub(typed<'vec3'>(read('velocity')!).mul(globals.lag)) : value
  }
}
