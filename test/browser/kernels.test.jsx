import { useMemo } from 'react'
import { Compute, param, useBuffer, useKernel } from 'r3f-compute'
import { ComputeArray, createKernel, createProfiler, kernelsOf, simulationsOf } from 'r3f-compute/core'
import {
  atomicAdd,
  float,
  Fn,
  If,
  instancedArray,
  instanceIndex,
  invocationLocalIndex,
  Loop,
  positionLocal,
  uint,
  vec3,
  vec4,
  workgroupArray,
  workgroupBarrier,
  workgroupId,
} from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { expect, onTestFinished, test } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { withHooks } from '../harness/hooks.jsx'
import { mount, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const range = (length, value = (i) => i) => Array.from({ length }, (_, i) => value(i))

async function workbench(host) {
  const renderer = (await mount(host, null)).three.gl
  return {
    renderer,
    array: (type, contents) => new ComputeArray(renderer, type, contents),
    run: async (options) => {
      const kernel = createKernel(renderer, { onError() {}, ...options })
      await kernel.dispatch().catch((error) => {
        kernel.dispose()
        throw error
      })
      return kernel
    },
  }
}

onEveryHost((host) => {
  const onWebGPU = host.backend === 'webgpu'

  test('out = in · 2 + 1, and a second kernel sees it, though neither has compiled and nothing is awaited', async () => {
    const { ref } = await withHooks(
      host,
      () => {
        const [input, out, last] = [useBuffer('float', range(1000)), useBuffer('float', 1000), useBuffer('float', 1000)]
        const first = useKernel({
          reads: { input },
          writes: { out },
          params: { gain: 2 },
          body: (a, { index, params }) => a.out.element(index).assign(a.input.element(index).mul(params.gain).add(1)),
        })
        const second = useKernel({
          reads: { out },
          writes: { last },
          body: (a, { index }) => a.last.element(index).addAssign(a.out.element(uint(999).sub(index))),
        })
        return { input, out, last, first, second }
      },
      { strict: true },
    )
    const { input, out, last, first, second } = ref.current
    void first.dispatch()
    void second.dispatch()
    const early = out.read()
    first.gain = 3
    input.write([-1, -2], 998)
    void first.dispatch()
    expect([...(await early)]).toEqual(range(1000, (i) => i * 2 + 1))
    expect([...(await last.read())]).toEqual(range(1000, (i) => (999 - i) * 2 + 1))
    expect([...(await out.read({ start: 997, count: 3 }))]).toEqual([2992, -2, -5])
  })

  test('every type goes up, through a kernel and back, in whole and in part', async () => {
    const { array, run } = await workbench(host)
    const cases = {
      float: [0.5, -3, 7],
      int: [-(2 ** 31), 2 ** 31 - 2, 0],
      uint: [2 ** 32 - 2, 0, 2 ** 24 + 1],
      vec2: range(6),
      vec3: range(9),
      vec4: range(12),
      half2: range(6, (i) => i / 4 - 1),
      half4: range(12, (i) => 100 * i),
    }
    for (const [type, values] of Object.entries(cases)) {
      const [data, size] = [array(type, values), values.length / 3]
      await run({ writes: { data }, count: 2, body: (a, { index }) => a.data.element(index).addAssign(1) })
      const expected = values.map((value, i) => (i < 2 * size ? value + 1 : value))
      expect([type, ...(await data.read())]).toEqual([type, ...expected])
      data.write(values.slice(0, size), 1)
      expect([...(await data.read({ start: 1 }))]).toEqual([...values.slice(0, size), ...values.slice(2 * size)])
    }
    expect([...(await array('half2', [0.1, 2047.9]).read())]).toEqual([0.0999755859375, 2048])
  })

  test("a kernel that reads others' elements of what it writes sees them as they were", async () => {
    const { array, run } = await workbench(host)
    const data = array('float', range(300))
    const shift = await run({
      writes: { data },
      count: 299,
      workgroupSize: 'auto',
      body: (a, { index }) => a.data.element(index).assign(a.data.element(index.add(299).mod(300))),
    })
    await shift.dispatch()
    expect([...(await data.read())]).toEqual([299, 299, ...range(297), 299])
    expect(onWebGPU ? [32, 64, 128, 256] : [null]).toContain(shift.workgroupSize && shift.workgroupSize[0])
  })

  test('blocks of threads, by count and by dispatchSize', async () => {
    const { array, run } = await workbench(host)
    for (const {
      shape,
      sides: [width, height, depth],
    } of [
      { shape: { count: [5, 3] }, sides: [5, 3, 1] },
      { shape: { count: [3, 5, 2], workgroupSize: [2, 2, 4] }, sides: [3, 5, 2] },
      { shape: { dispatchSize: [2, 3], workgroupSize: [4, 2] }, sides: [8, 6, 1] },
      { shape: { count: 0 }, sides: [0, 1, 1] },
    ]) {
      const out = array('vec3', 50)
      await run({
        ...shape,
        writes: { out },
        body: (a, { index, coord }) => a.out.element(index).assign(vec3(coord).add(1)),
      })
      const expected = range(50, (i) =>
        i < width * height * depth
          ? [1 + (i % width), 1 + (Math.floor(i / width) % height), 1 + Math.floor(i / width / height)]
          : [0, 0, 0],
      )
      expect([...(await out.read())]).toEqual(expected.flat())
    }
  })

  test('kernels for every frame run once in each, after those that they depend on, and follow their props', async () => {
    const view = await withHooks(
      host,
      (step = 1) => {
        const [a, b] = [useBuffer('float', 1), useBuffer('vec2', 1)]
        useKernel({
          everyFrame: true,
          reads: { a },
          writes: { b },
          body: (x, { index, dt }) => x.b.element(index).assign(vec3(x.a.element(0), dt, 0).xy),
        })
        const counter = useKernel({
          everyFrame: true,
          writes: { a },
          params: { step, spare: param.number(1) },
          body: (x, { index, params }) => x.a.element(index).addAssign(params.step),
        })
        return { b, counter }
      },
      { strict: true },
    )
    const simulation = kernelsOf(view.three.gl)
    await simulation.step(0)
    const { compiles } = simulation.store.getState()
    view.frame(0.01)
    await view.update(10)
    view.frame(0.05)
    expectClose(await view.ref.current.b.read(), [11, 0.05], 1e-6)
    simulation.set({ paused: true })
    view.frame()
    expect([(await view.ref.current.b.read())[0], simulation.store.getState().compiles]).toEqual([11, compiles])
    expect((await createProfiler(simulation).report()).passes.map(({ bytes }) => bytes)).toEqual([
      onWebGPU ? 4 : 8,
      onWebGPU ? 12 : 20,
    ])
  })

  test('workgroup memory, atomics and scattered writes are guarded, or else refused by name', async () => {
    const { array, run } = await workbench(host)
    const input = array(
      'uint',
      range(100, (i) => i % 7),
    )
    const kernels = {
      'workgroup memory': {
        count: 100,
        workgroupSize: 64,
        body({ input, out }, { index, isActive, workgroupSize }) {
          const tile = workgroupArray('uint', workgroupSize[0])
          tile.element(invocationLocalIndex).assign(uint(isActive).mul(input.element(index)))
          workgroupBarrier()
          const sum = uint(0).toVar()
          Loop(64, ({ i }) => void sum.addAssign(tile.element(i)))
          out.element(index).assign(sum)
        },
        expected: range(128, (i) => (i < 64 ? 189 : i < 100 ? 106 : 0)),
      },
      'an atomic operation': {
        count: 100,
        body({ input, out }, { index }) {
          if (onWebGPU) workgroupBarrier()
          atomicAdd(out.atomic(input.element(index)), 1)
        },
        expected: range(128, (i) => (i < 2 ? 15 : i < 7 ? 14 : 0)),
      },
      'a scattered write to out': {
        count: 100,
        body: ({ out }, { index }) => out.element(uint(127).sub(index)).assign(index),
        expected: range(128, (i) => (i < 28 ? 0 : 127 - i)),
      },
      'a thread or workgroup id': {
        body: ({ out }, { index }) => out.element(index).assign(workgroupId.x),
        expected: range(128, () => 0),
      },
    }
    for (const [feature, { expected, ...options }] of Object.entries(kernels)) {
      const out = array('uint', 128)
      const result = await run({ name: 'mine', reads: { input }, writes: { out }, ...options }).then(
        async () => [...(await out.read())],
        ({ message }) => message,
      )
      expect(result).toEqual(
        onWebGPU
          ? expected
          : `<Kernel name="mine">: it uses ${feature}, which needs WebGPU. Give it a fallback for WebGL.`,
      )
    }

    const out = array('uint', 7)
    const fallback = ({ input, out }, { index }) =>
      Loop(100, ({ i }) => void If(input.element(i).equal(index), () => void out.element(index).addAssign(1)))
    await run({ reads: { input }, writes: { out }, ...kernels['an atomic operation'], fallback })
    expect([...(await out.read())]).toEqual([15, 15, 14, 14, 14, 14, 14])
  })

  test('a buffer moves and colors a mesh, and all is freed with its component', async () => {
    const live = trackGPUObjects()
    const use = () => {
      const data = useBuffer('half4', [0, 0, 1, -0.5])
      const flip = useKernel({
        writes: { data },
        body: (a, { index }) => a.data.element(index).assign(a.data.element(0).zyxw.mul(vec4(1, 1, 1, -1))),
      })
      const material = useMemo(
        () =>
          new MeshBasicNodeMaterial({
            positionNode: positionLocal.add(vec3(data.element(0).w, 0, 0)),
            colorNode: data.element(0).xyz,
          }),
        [data],
      )
      return {
        flip,
        material,
        element: (
          <mesh material={material}>
            <planeGeometry args={[0.2, 0.2]} />
          </mesh>
        ),
      }
    }
    const view = await withHooks(host, use, { orthographic: true, camera: { zoom: 100 } })
    const exercise = async () => {
      expect(view.picture().at(50, 100)).toEqual([0, 0, 255])
      await view.ref.current.flip.dispatch()
      expect(view.picture().at(150, 100)).toEqual([255, 0, 0])
      view.ref.current.material.dispose()
      await view.render(null)
      await sleep(20)
      expect(simulationsOf(view.three.gl).getState()).toEqual([])
      return live()
    }
    const baseline = await exercise()
    await view.update()
    expect(await exercise()).toEqual(baseline)
  })

  test("Compute dispatches someone's node in every frame, and is refused on WebGL", async () => {
    const [data, errors] = [instancedArray(3, 'float'), []]
    const node = Fn(() => void data.element(instanceIndex).addAssign(float(instanceIndex)))().compute(3)
    const view = await mount(
      host,
      <Compute name="theirs" node={node} onError={({ message }) => errors.push(message)} />,
    )
    await kernelsOf(view.three.gl).step(0)
    view.frame()
    view.frame()
    const result = onWebGPU ? [...new Float32Array(await view.three.gl.getArrayBufferAsync(data.value))] : errors
    expect(result).toEqual(
      onWebGPU ? [0, 2, 4] : ['<Compute name="theirs">: a ComputeNode needs WebGPU. useKernel runs on WebGL too.'],
    )
  })
})

once(() => {
  test('mistakes are named, and leave other kernels running', async () => {
    const { array, run } = await workbench(webgpu)
    const [input, out] = [array('float', 4), array('float', 4)]
    const good = await run({ writes: { out }, body: (a, { index }) => a.out.element(index).addAssign(1) })
    onTestFinished(good.dispose)
    const attempt = (options) => run({ reads: { input }, writes: { out }, body() {}, ...options })
    await expect(attempt({ body: (a, { index }) => a.input.element(index).assign(1) })).rejects.toThrow(
      'it changes input, which is not in writes',
    )
    await expect(attempt({ body: (a, { index }) => a.out.element(index).assign(input.element(0)) })).rejects.toThrow(
      'it uses an array from outside',
    )
    await expect(attempt({ reads: [input] })).rejects.toThrow('reads must be an object of arrays by name')
    await expect(attempt({ count: 1.5 })).rejects.toThrow('count must be one to three integers ≥ 0, got 1.5')
    await expect(attempt({ count: 1, dispatchSize: 1 })).rejects.toThrow('count or dispatchSize')
    await expect(attempt({ workgroupSize: [64, 64] })).rejects.toThrow('maxComputeInvocationsPerWorkgroup')
    await good.dispatch()
    expect([...(await out.read())]).toEqual([2, 2, 2, 2])
  })
})
