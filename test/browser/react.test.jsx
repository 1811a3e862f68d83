import { createRef, Profiler, Suspense, use, useEffect, useState } from 'react'
import {
  Attractor,
  Behavior,
  Boundary,
  ComputeParticles,
  Drag,
  Emitter,
  Gravity,
  Sprites,
  useSimulation,
} from 'r3f-compute'
import { Object3D } from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { expect, test, vi } from 'vitest'
import { trackShaders } from '../harness/gpu-objects.js'
import { classic, onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const atRest = { initial: { position: [0, 0, 0] } }

onEveryHost((host) => {
  test('100 renders with fresh inline arrays and closures change nothing', async () => {
    const children = () => (
      <>
        <Emitter lifetime={[1, 2]} direction={[1, 0, 0]} />
        <Attractor position={[0, 1, 0]} />
        <Behavior
          params={{ wind: [1, 0, 0] }}
          force={({ particle, params }) => void particle.acceleration.addAssign(params.wind)}
        />
        <Sprites color={{ stops: ['red', 'blue'], by: 'speed', range: [0, 2] }} />
      </>
    )
    const props = () => ({ count: { webgpu: 50, webgl: 50 }, initial: { position: [1, 2, 3] }, onStep() {} })
    const { sim, update } = await simulate(host, props(), children())
    await sim.step(100)
    const undisturbed = await sim.read('position')

    sim.reset()
    const changes = vi.fn()
    sim.store.subscribe(
      ({ modules }, before) => modules.some(({ values }, i) => values !== before.modules[i].values) && changes(),
    )
    for (let i = 0; i < 100; i++) {
      await update(children(), props())
      await sim.step()
    }
    expectClose(await sim.read('position'), undisturbed, 1e-6)
    expect((await sim.stats()).compiles).toBe(1)
    expect(changes).not.toHaveBeenCalled()
  })

  test('live values compile nothing: strength, enabled, choices, curves, gradients and blending', async () => {
    const children = ({ strength, enabled, falloff = 'constant', mode, ...sprites }) => (
      <>
        <Attractor position={[99, 0, 0]} {...{ strength, enabled, falloff }} radius={198} />
        <Boundary mode={mode} />
        <Sprites {...sprites} />
      </>
    )
    const { sim, update, frame } = await simulate(host, { ...atRest, visible: true }, children({ strength: 1 }), {
      size: 16,
    })
    const change = async (props) => {
      await update(children(props))
      sim.write('position', [0, 0, 0])
      sim.write('velocity', [0, 0, 0])
      frame()
      return (await sim.read('velocity'))[0] * 60
    }
    expect(await change({ strength: 1 })).toBeCloseTo(1, 5)
    const shaders = trackShaders()
    expect(await change({ strength: 2, size: [1, 2], color: 'red' })).toBeCloseTo(2, 5)
    expect(await change({ strength: 2, enabled: false, mode: 'kill', color: ['red', 'blue'] })).toBe(0)
    expect(
      await change({ strength: 2, falloff: 'linear', size: { stops: [0, 1, 0], by: 'speed' }, blending: 'normal' }),
    ).toBeCloseTo(1, 5)
    expect([shaders(), (await sim.stats()).compiles]).toEqual([0, 1])
  })

  test('a write through a ref renders nothing, and holds until that prop changes', async () => {
    const ref = createRef()
    const onRender = vi.fn()
    const children = (props) => (
      <Profiler id="attractor" onRender={onRender}>
        <Attractor ref={ref} position={[9, 0, 0]} falloff="constant" {...props} />
      </Profiler>
    )
    const { sim, update } = await simulate(host, { ...atRest, paused: false }, children({ strength: 1 }))
    expect(ref.current).toBeInstanceOf(Object3D)
    expect(onRender).toHaveBeenCalled()
    onRender.mockClear()
    ref.current.strength += 6
    ref.current.position.set(0, 9, 0)
    sim.set({ paused: true })
    await sleep(20)
    expect(onRender).not.toHaveBeenCalled()

    await update(children({ strength: 1, softening: 2, visible: false }))
    await sim.step(60)
    expectClose(await sim.read('velocity'), [0, 7, 0], 1e-4)
    const { modules, settings } = sim.store.getState()
    expect([modules[0].values.strength, modules[0].uniforms.strength.value, settings.paused]).toEqual([7, 7, true])

    await update(children({ strength: 3 }))
    expect([ref.current.strength, ref.current.softening]).toEqual([3, 0.5])
  })

  test('modules run in JSX order, through wrappers, conditions and reordering', async () => {
    const Digit = ({ value }) => (
      <Behavior
        name={`digit ${value}`}
        params={{ value }}
        attributes={{ digits: 'float' }}
        force={({ particle, params }) => void particle.digits.assign(particle.digits.mul(10).add(params.value))}
      />
    )
    let reveal
    function Late() {
      const [isShown, setShown] = useState(false)
      useEffect(() => void (reveal = () => setShown(true)), [])
      return <group>{isShown && <Digit value={2} />}</group>
    }
    const [one, late, three] = [<Digit key={1} value={1} />, <Late key={2} />, <Digit key={3} value={3} />]
    const { sim, update } = await simulate(host, atRest, [one, late, three])
    const digits = async () => {
      sim.write('digits', [0])
      await sim.step()
      return (await sim.read('digits'))[0]
    }
    expect(await digits()).toBe(13)
    reveal()
    await expect.poll(() => sim.store.getState().modules.length).toBe(3)
    expect(await digits()).toBe(123)
    // The same elements, so that no component renders.
    await update([three, one, late])
    expect(await digits()).toBe(312)
    expect(sim.store.getState().modules.map(({ name }) => name)).toEqual(['digit 3', 'digit 1', 'digit 2'])
  })

  test('StrictMode with a slow renderer makes one simulation', async () => {
    const init = Reflect.get(WebGPURenderer.prototype, 'init')
    let started
    vi.spyOn(WebGPURenderer.prototype, 'init').mockImplementation(async function () {
      await (started ??= sleep(200))
      return init.call(this)
    })
    const onReady = vi.fn()
    const props = { initial: { position: [0, 0, 0], velocity: [1, 0, 0] }, onReady }
    const { sim, frame, three } = await simulate(host, props, <Gravity acceleration={[0, 1, 0]} />, {
      strict: true,
      size: 16,
    })
    for (let i = 0; i < 60; i++) frame()
    expectClose([(await sim.read('position'))[0], (await sim.read('velocity'))[1]], [1, 1], 1e-5)
    expect([onReady.mock.calls.length, (await sim.stats()).compiles, three.internal.priority]).toEqual([1, 1, 0])
    expect(started === undefined).toBe(host === classic)
  })

  test("a child's first effect can use the handle", async () => {
    let result = Promise.resolve([])
    function Child() {
      const { write, step, read } = useSimulation()
      useEffect(() => {
        write('velocity', [0, 6, 0])
        result = step(10).then(() => read('position'))
      }, [write, step, read])
      return null
    }
    await mount(
      host,
      <ComputeParticles {...atRest}>
        <Child />
        <Drag coefficient={0} />
      </ComputeParticles>,
    )
    expectClose(await result, [0, 1, 0], 1e-5)
  })

  test('a Suspense fallback keeps the particles', async () => {
    const ref = createRef()
    const Loader = ({ promise }) => (promise ? use(promise) : null)
    const tree = (promise) => (
      <Suspense>
        <ComputeParticles ref={ref} count={100}>
          <Emitter rate={60} />
          <Loader promise={promise} />
        </ComputeParticles>
      </Suspense>
    )
    const view = await mount(host, tree())
    const sim = ref.current
    await sim.step(10)
    await view.render(tree(sleep(50)))
    expect(ref.current).toBe(null)
    await expect.poll(() => ref.current).toBe(sim)
    expect(await sim.stats()).toMatchObject({ alive: 10, compiles: 1 })
    expect(view.three.internal.priority).toBe(0)
  })

  test('unnamed attractors in two canvases are four separate controls', async () => {
    const pair = [
      <Attractor key="x" position={[9, 0, 0]} falloff="constant" />,
      <Attractor key="y" position={[0, 9, 0]} falloff="constant" />,
    ]
    const sims = [
      (await simulate(host, { ...atRest, timeStep: 1 }, pair)).sim,
      (await simulate(host, { ...atRest, timeStep: 1 }, pair)).sim,
    ]
    sims.flatMap((sim) => sim.store.getState().modules).forEach(({ module }, i) => module.set({ strength: i + 1 }))
    await Promise.all(sims.map((sim) => sim.step()))
    expectClose([...(await sims[0].read('velocity')), ...(await sims[1].read('velocity'))], [1, 2, 0, 3, 4, 0], 1e-5)
  })
})
