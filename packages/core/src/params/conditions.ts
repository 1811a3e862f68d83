// The chunk behind a filter that is set.
import { uniform } from 'three/tsl'
import { type Node, type UniformNode, Vector2 } from 'three/webgpu'
import { GPU_INFINITY } from '../tsl/vectors.js'
import { getOrCreate } from '../validation/memo.js'
import { FROM_EMITTER, namesIn, scalarOf, type Where } from './filter.js'
import { type Binding, withRowInputs } from './param.js'

const finite = (limit: number): number => Math.min(GPU_INFINITY, Math.max(-GPU_INFINITY, limit))

export function bindConditions(): Binding<Where | null, Node<'bool'> | null> {
  const spans = new Map<string, UniformNode<'vec2', Vector2>>()
  return withRowInputs<Where | null, Node<'bool'> | null>(
    (variant) => namesIn(variant).flatMap((name) => spans.get(name) ?? []),
    {
      uniform: null,
      variant: null,
      set(value) {
        const conditions = Object.entries(value ?? {})
        for (const [name, condition] of conditions) {
          if (typeof condition === 'string') continue
          const { min = -Infinity, max = Infinity } =
            typeof condition === 'number' ? { min: condition, max: condition } : condition
          getOrCreate(spans, name, () => uniform(new Vector2())).value.set(finite(min), finite(max))
        }
        const names = conditions.map(([name, condition]) =>
          typeof condition === 'string' ? FROM_EMITTER + condition : name,
        )
        this.variant = names.length > 0 ? JSON.stringify(names.toSorted()) : null
      },
      read(scope, variant) {
        const tests = namesIn(variant).map((name): Node<'bool'> => {
          if (name.startsWith(FROM_EMITTER)) return scope.isFrom(name.slice(FROM_EMITTER.length))
          const [value, span] = [scalarOf(scope, name).toVar(), scope.input(spans.get(name)!)]
          return value.greaterThanEqual(span.x).and(value.lessThanEqual(span.y))
        })
        return tests.length > 0 ? tests.reduce((all, test) => all.and(test)) : null
      },
    },
  )
}
