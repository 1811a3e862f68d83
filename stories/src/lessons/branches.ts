// Lessons on threads that take different ways.
import { If, invocationLocalIndex, Loop, select, uint, vec3, workgroupArray, workgroupBarrier } from 'three/tsl'
import { MathUtils } from 'three'
import type { Node } from 'three/webgpu'
import { budget } from '../budget.js'
import type { Lesson } from './experiment.js'
import type { Bench } from './measure.js'
import { scaled } from './size.js'

const COUNT = scaled(2 ** 20)
type Float = Node<'float'>

/** Two long chains of arithmetic, with nothing in common that a compiler could merge. */
function churn(value: Float, kind: 0 | 1): Float {
  const result = value.toVar()
  Loop(128, () => void result.assign(kind ? result.mul(1.3).sin().add(0.2) : result.abs().add(0.7).sqrt().fract()))
  return result
}

const shuffled = (i: number): number => Number(MathUtils.seededRandom(i) < 0.5)
const sorted = (i: number): number => Number(i < COUNT / 2)
const kindsOf = (bench: Bench, kindAt: (i: number) => number) =>
  bench.array(
    'float',
    Float32Array.from({ length: COUNT }, (_, i) => kindAt(i)),
  )

function branching(bench: Bench, kindAt: (i: number) => number) {
  return bench.kernel({
    reads: { kinds: kindsOf(bench, kindAt) },
    writes: { values: bench.array('float', COUNT) },
    body({ kinds, values }, { index }) {
      const value = values.element(index)
      If(kinds.element(index).greaterThan(0), () => void value.assign(churn(value, 1))).Else(
        () => void value.assign(churn(value, 0)),
      )
    },
  })
}

export const divergence: Lesson = {
  title: 'Branches on shuffled and sorted data',
  idea: 'Half of the elements take one costly branch, and half take another. The kernel is the same, and only their order differs.',
  moral:
    'A bundle of threads runs every branch that any of them takes. Sorted, nearly each bundle takes one. That is what SpatialSort’s by="kind" is for.',
  ways: (bench) => ({ Shuffled: [branching(bench, shuffled)], Sorted: [branching(bench, sorted)] }),
}

export const ifAndSelect: Lesson = {
  title: 'If and select',
  idea: 'If skips work that nobody in a bundle needs. Working out both sides and selecting one never skips, and never branches. Here the data is sorted, and the sides are cheap or costly.',
  moral: 'Where both sides are cheap it makes no odds, so write what is clearest. Where one is costly, use If.',
  ways(bench) {
    const [kinds, values] = [kindsOf(bench, sorted), bench.array('float', COUNT)]
    const way = (side: (value: Float, kind: 0 | 1) => Float, branches: boolean) => [
      bench.kernel({
        reads: { kinds },
        writes: { values },
        body(arrays, { index }) {
          const [value, isFirst] = [arrays.values.element(index), arrays.kinds.element(index).greaterThan(0)]
          if (branches)
            return void If(isFirst, () => void value.assign(side(value, 1))).Else(
              () => void value.assign(side(value, 0)),
            )
          const [first, second] = [side(value, 1).toVar(), side(value, 0).toVar()]
          value.assign(select(isFirst, first, second))
        },
      }),
    ]
    const cheap = (value: Float, kind: 0 | 1): Float => (kind ? value.mul(0.5) : value.add(0.5))
    return {
      'If, cheap': way(cheap, true),
      'select, cheap': way(cheap, false),
      'If, costly': way(churn, true),
      'select, costly': way(churn, false),
    }
  },
}

export const splitting: Lesson = {
  title: 'One divergent kernel and two uniform ones',
  idea: 'Two kinds of element are mixed in one array, under one kernel that branches; or each kind has an array and a kernel of its own.',
  moral:
    'Two dispatches cost less than one that runs both branches everywhere. Two ComputeParticles, or two emitters with their own ids, do this for you.',
  ways(bench) {
    const uniform = (kind: 0 | 1) =>
      bench.kernel({
        writes: { values: bench.array('float', COUNT / 2) },
        body: ({ values }, { index }) => void values.element(index).assign(churn(values.element(index), kind)),
      })
    return { 'One kernel': [branching(bench, shuffled)], 'Two kernels': [uniform(0), uniform(1)] }
  },
}

const [BODIES, TILE] = [budget(2 ** 14), 128]

export const tiling: Lesson = {
  title: 'Plain and tiled N-body',
  idea: 'Every body is pulled by every other. In the plain loop each thread reads them all from memory. Tiled, a workgroup fetches a batch together, into memory that its threads share.',
  moral:
    'Workgroup memory is a cache that you fill yourself. It gains most on a GPU whose own caches are small. NBody uses it on WebGPU.',
  ways(bench) {
    const bodies = bench.array(
      'vec4',
      Float32Array.from({ length: 4 * BODIES }, (_, i) => MathUtils.seededRandom(i)),
    )
    const way = (isTiled: boolean) => [
      bench.kernel({
        reads: { bodies },
        writes: { pulls: bench.array('vec3', BODIES) },
        workgroupSize: TILE,
        body(arrays, { index }) {
          const [own, pull] = [arrays.bodies.element(index).xyz.toVar(), vec3(0).toVar()]
          const meet = (other: Node<'vec4'>): void => {
            const offset = other.xyz.sub(own).toVar()
            const inverse = offset.dot(offset).add(0.01).inverseSqrt().toVar()
            pull.addAssign(offset.mul(inverse.mul(inverse).mul(inverse).mul(other.w)))
          }
          const tile = workgroupArray('vec4', TILE) as unknown as { element(at: Node): Node<'vec4'> }
          Loop(BODIES / TILE, ({ i: batch }) => {
            const first = uint(batch).mul(TILE).toVar()
            if (isTiled)
              tile.element(invocationLocalIndex).assign(arrays.bodies.element(first.add(invocationLocalIndex)))
            if (isTiled) workgroupBarrier()
            Loop(TILE, ({ i }) => meet((isTiled ? tile.element(i) : arrays.bodies.element(first.add(uint(i)))).toVar()))
            if (isTiled) workgroupBarrier()
          })
          arrays.pulls.element(index).assign(pull)
        },
      }),
    ]
    return { Plain: way(false), Tiled: way(true) }
  },
}
