// Lessons on how memory is reached.
import { uint, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import { scaled } from './size.js'
import type { Lesson } from './experiment.js'

const COUNT = scaled(2 ** 22)

export const workgroupSize: Lesson = {
  title: 'Workgroup size',
  idea: 'A GPU runs threads in lockstep bundles of 32 or 64, and a workgroup is made of whole bundles. Here one kernel scales an array, in workgroups of several sizes.',
  moral:
    'A small group leaves most of its bundle idle. From 64 on it hardly matters. WebGL has no workgroups, so there all bars are alike.',
  ways(bench) {
    const data = bench.array('vec4', COUNT)
    const way = (size: number) => [
      bench.kernel({
        writes: { data },
        workgroupSize: size,
        body: (arrays, { index }) => void arrays.data.element(index).mulAssign(0.5),
      }),
    ]
    return Object.fromEntries([1, 8, 32, 64, 128].map((size) => [`${size} to a group`, way(size)]))
  },
}

export const coalescing: Lesson = {
  title: 'Coalesced and strided reads',
  idea: 'Memory comes in lines of 32 to 128 bytes. Each of these kernels reads every element of one array once, but neighboring threads read elements that are some way apart.',
  moral:
    'Side by side, many threads share one line. Apart, each fetches a line and uses four bytes of it. That is why SpatialSort moves the particles, and not just a list of them.',
  ways(bench) {
    const [input, output] = [bench.array('float', 4 * COUNT), bench.array('float', 4 * COUNT)]
    // An odd stride visits every element of a power of two.
    const way = (stride: number) => [
      bench.kernel({
        reads: { input },
        writes: { output },
        body: (arrays, { index }) =>
          void arrays.output
            .element(index)
            .assign(arrays.input.element(index.mul(uint(stride)).mod(uint(input.length)))),
      }),
    ]
    return Object.fromEntries(
      [1, 5, 33, 1025].map((stride) => [stride === 1 ? 'Side by side' : `${stride} apart`, way(stride)]),
    )
  },
}

export const layout: Lesson = {
  title: 'Separate arrays and interleaved structs',
  idea: 'Each particle has eight numbers, and this pass needs one of them. They lie either in an array each, or together in one struct for each particle.',
  moral:
    'With structs, the seven unwanted numbers come along. So the planner keeps together only what the same passes touch.',
  ways(bench) {
    const count = COUNT / 2
    const output = bench.array('float', count)
    const way = (stride: number) => [
      bench.kernel({
        reads: { input: bench.array('float', stride * count) },
        writes: { output },
        body: (arrays, { index }) =>
          void arrays.output.element(index).assign(arrays.input.element(index.mul(uint(stride)))),
      }),
    ]
    return { 'Separate arrays': way(1), 'Interleaved structs': way(8) }
  },
}

export const precision: Lesson = {
  title: 'Full and half precision',
  idea: 'The same fade runs over colors of four 32-bit floats, and over colors of four 16-bit ones that it unpacks and packs again.',
  moral:
    'A light kernel waits for memory, so half the bytes take about half the time. WebGL keeps halves in full floats, and gains nothing.',
  ways(bench) {
    const fade = (color: Node<'vec4'>): void => void color.assign(color.mul(0.99).add(vec4(0.01)))
    const way = (type: 'vec4' | 'half4') => [
      bench.kernel({
        writes: { colors: bench.array(type, 2 * COUNT) },
        body: ({ colors }, { index }) => fade(colors.element(index)),
      }),
    ]
    return { '32 bits': way('vec4'), '16 bits': way('half4') }
  },
}

export const readback: Lesson = {
  title: 'The cost of a readback',
  idea: 'A kernel runs, and the page goes on at once, waits for one of its numbers, or waits for all of them.',
  moral:
    'Even one number costs a round trip, in which the GPU runs dry. Keep results on the GPU, or ask without waiting, and ask for a summary.',
  ways(bench) {
    const data = bench.array('float', COUNT / 4)
    const { dispatch } = bench.kernel({
      writes: { data },
      body: (arrays, { index }) => void arrays.data.element(index).addAssign(1),
    })
    return {
      'No read': dispatch,
      'One number': () => dispatch().then(() => data.read({ count: 1 })),
      [`${data.length.toLocaleString('en')} numbers`]: () => dispatch().then(() => data.read()),
    }
  },
}
