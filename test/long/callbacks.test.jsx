import { createRef } from 'react'
import {
  Attractor,
  createComponent,
  defineModule,
  Emitter,
  NeighborCount,
  Sprites,
  Target,
  useKernel,
  useBuffer,
} from 'r3f-compute'
import { BufferGeometry, Group } from 'three'
import { expect, test, vi } from 'vitest'
import { expectComplaint, forgive } from '../harness/console.js'
import { errorLog, thrower } from '../harness/errors.js'
import { draw } from '../harness/flat-view.js'
import { loseGPU, once, onEveryHost, ownDevice, webgl } from '../harness/hosts.jsx'
import { simulate, sleep } from '../harness/mount.jsx'

const alphabetically = (a, b) => a.localeCompare(b)
const moving = { initial: { position: [0, 0, 0], velocity: [6, 0, 0] } }

onEveryHost((host) => {
  test('each event that throws is reported once, by name, and the canvas draws on', async () => {
    const { messages, onError } = errorLog()
    const events = { onError, onReady: thrower, onStep: thrower, onThrottle: thrower }
    const { sim, frame, picture, update } = await draw(
      host,
      { ...moving, ...events },
      <Sprites size={0.1} color="white" />,
    )
    sim.store.subscribe(thrower)
    for (let i = 0; i < 6; i++) frame()
    expect(picture().bounds().x).toBe(150)
    await update(null, { count: 8, frameBudget: 1, visible: false })
    for (let i = 0; i < 6; i++) await sim.step(0).then(() => frame(0.2))
    expect(messages).toEqual(
      ['onReady', 'onStep', 'a listener of its store', 'onThrottle'].map(
        (name) => `<ComputeParticles>: ${name} threw: oops`,
      ),
    )
  })

  test("each of a module's own functions that throws is reported once, by name, and the steps go on", async () => {
    const { messages, onError } = errorLog()
    let level = 0
    // Without a share, nobody would ask for the rate.
    const or =
      (value, from = 1) =>
      () =>
        level >= from ? thrower() : value
    const Source = createComponent(
      defineModule({
        name: 'Source',
        placed: true,
        emission: { share: or(1, 2), rate: or(0), schedule: or({}), trigger: or(null) },
        wraps: or(null),
        substeps: or(1),
        sortsByDepth: or(false),
        draw: () => ({
          object: new Group(),
          repeats: { geometry: new BufferGeometry(), vertices: 3 },
          update: or(),
          dispose: or(),
        }),
      }),
    )
    const [source, emitter] = [createRef(), createRef()]
    const others = [
      <Emitter key={1} ref={emitter} rate={0} lifetime={0.01} onFinished={thrower} />,
      <NeighborCount key={2} />,
    ]
    const { sim, frame, update } = await simulate(
      host,
      { ...moving, count: 5, onError },
      [<Source key={0} ref={source} />, ...others],
      { size: 8 },
    )
    level = 1
    source.current.set({ name: 'x' })
    emitter.current.burst(1)
    await sim.step(2)
    level = 2
    frame()
    await update([<Source key={0} ref={source} />, ...others], { count: 6 })
    await sim.step(3)
    const names = [
      'dispose',
      'emission.rate',
      'emission.schedule',
      'emission.share',
      'emission.trigger',
      'sortsByDepth',
      'the function for the number of substeps',
      'update',
      'wraps',
    ]
    expect(messages.toSorted(alphabetically)).toEqual([
      '<Emitter>: onFinished threw: oops',
      ...names.map((name) => `<Source name="x">: ${name} threw: oops`),
    ])
    expect((await sim.read('position'))[0]).toBeCloseTo(0.6, 5)
  })

  test('an onDeviceLost that throws is reported, and the simulation and the kernel come back', async () => {
    const { messages, onError } = errorLog()
    function Filler() {
      useKernel({ writes: { out: useBuffer('float', 1) }, body() {}, onDeviceLost: thrower, onError })
      return null
    }
    const own = host.name === ownDevice.name ? ownDevice : host
    const { sim, three } = await simulate(own, { ...moving, onDeviceLost: thrower, onError }, <Filler />)
    const restore = loseGPU(three.gl)
    await expect
      .poll(() => messages.toSorted(alphabetically))
      .toEqual(['<ComputeParticles>', '<Kernel>'].map((label) => `${label}: onDeviceLost threw: oops`))
    await sleep()
    restore()
    await sim.step(10)
    expect((await sim.read('position'))[0]).toBeCloseTo(1, 5)
    forgive(/Device Lost|WEBGL_lose_context/)
  })

  test("during an attempt, another module's errors go to onError, and the attempt's own do not", async () => {
    const { messages, onError } = errorLog()
    const [lost, edited, target] = [createRef(), createRef(), createRef()]
    const { sim, frame } = await simulate(
      host,
      { ...moving, onError },
      [
        <Attractor key={0} ref={lost} name="lost" />,
        <Attractor key={1} ref={edited} />,
        <Target key={2} ref={target} />,
      ],
      { size: 8 },
    )
    lost.current.position.x = NaN
    target.current.shapes = [{ text: ' ' }]
    const innocent = sim.attempt(() => (edited.current.strength = [1, 2]))
    frame()
    await innocent
    expect(messages).toEqual([
      expect.stringContaining('<Attractor name="lost">: its transform'),
      expect.stringContaining('<Target>: shapes failed to load'),
    ])
    await expect(sim.attempt(() => (target.current.shapes = [{ text: '  ' }]))).rejects.toThrow(
      '<Target>: shapes failed',
    )
    expect(messages).toHaveLength(2)
  })
})

once(() => {
  test('an onError or onBackend that throws goes to the console, and stops nothing', async () => {
    const onError = vi.fn(thrower)
    const { sim, frame } = await simulate(
      { ...webgl, props: { backend: 'webgl', onBackend: thrower } },
      { ...moving, onStep: thrower, onError },
      null,
      { size: 8 },
    )
    expectComplaint('<ComputeCanvas>: onBackend threw: oops')
    frame()
    frame()
    expectComplaint('onStep threw: oops')
    expect([sim.time, onError.mock.calls.length]).toEqual([2 / 60, 1])
  })
})
