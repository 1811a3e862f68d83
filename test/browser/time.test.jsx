import { useFrame } from '@react-three/fiber'
import { createRef } from 'react'
import { Attractor, Behavior, ComputeParticles, Drag, Gravity, Sprites } from 'r3f-compute'
import { expect, test, vi } from 'vitest'
import { compatibility, once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const runner = { initial: { position: [0, 0, 0], velocity: [1, 0, 0] } }
const small = { size: 16 }

onEveryHost((host) => {
  test('a second of frames is the same at 30, 60 and 144 Hz', async () => {
    const { sim, frame } = await simulate(host, runner, <Drag coefficient={1} />, small)
    for (const rate of [30, 60, 144]) {
      sim.reset()
      for (let i = 0; i < rate; i++) frame(1 / rate)
      expectClose(await sim.read('velocity'), [Math.exp(-1), 0, 0], 1e-4)
    }
  })

  test('a long frame takes maxSteps and leaves no debt; timeScale changes the pace and never dt', async () => {
    const onStep = vi.fn()
    const { sim, frame } = await simulate(host, { ...runner, onStep }, null, small)
    const stepsIn = (delta) => {
      onStep.mockClear()
      frame(delta)
      return onStep.mock.calls.map(([{ steps }]) => steps)
    }
    expect(stepsIn(30)).toEqual([1, 2, 3, 4])
    expect(stepsIn(1 / 60)).toEqual([5])
    sim.set({ timeScale: 10 })
    expect(stepsIn(1 / 60).length).toBe(10)
    expect(stepsIn(30).length).toBe(40)
    sim.set({ timeScale: 0.5 })
    expect([stepsIn(1 / 60), stepsIn(1 / 60)]).toEqual([[], [56]])
    expect(onStep).toHaveBeenLastCalledWith({ steps: 56, time: expect.closeTo(56 / 60, 9), dt: 1 / 60 })
    sim.set({ paused: true })
    expect(stepsIn(1)).toEqual([])
    await sim.step(4)
    expectClose(await sim.read('position'), [1, 0, 0], 1e-5)
  })

  test('each step of a frame has its own time, and its own place along a moving transform', async () => {
    const mover = createRef()
    const children = [
      <Attractor key="a" ref={mover} position={[10, 10, 0]} falloff="constant" strength={60} />,
      <Behavior
        key="b"
        attributes={{ sum: 'float' }}
        force={({ particle, time }) => void particle.sum.addAssign(time)}
      />,
    ]
    const { sim, frame } = await simulate(host, { initial: { position: [0, 0, 0] } }, children, small)
    const run = async (stepsPerFrame) => {
      mover.current.position.x = 10
      sim.reset()
      for (let step = stepsPerFrame; step <= 12; step += stepsPerFrame) {
        mover.current.position.x = 10 - step
        frame(stepsPerFrame / 60)
      }
      expectClose(await sim.read('sum'), 66 / 60, 1e-5)
      return sim.read('velocity')
    }
    expectClose(await run(4), await run(1), 1e-4)
  })

  test("a value set in a parent's useFrame is in that frame's step, before anything that renders", async () => {
    const [sim, attractor] = [createRef(), createRef()]
    const seen = []
    function Composer() {
      useFrame(() => seen.push(sim.current.time), 1)
      return null
    }
    function Parent({ composer }) {
      useFrame(() => attractor.current.set({ strength: 120, position: [0, 0, 9] }))
      return (
        <>
          {composer && <Composer />}
          <ComputeParticles ref={sim} initial={{ position: [0, 0, 0] }}>
            <Attractor ref={attractor} position={[9, 0, 0]} strength={0} falloff="constant" />
          </ComputeParticles>
        </>
      )
    }
    const view = await mount(host, <Parent composer />, small)
    await sim.current.step(0)
    view.frame()
    expect(seen).toEqual([1 / 60])
    expectClose(await sim.current.read('velocity'), [0, 0, 2], 1e-5)

    // Fiber renders by itself exactly when nobody else has taken that over.
    expect(view.three.internal.priority).toBe(1)
    await view.render(<Parent />)
    expect(view.three.internal.priority).toBe(0)
    await view.render(null)
    expect(view.three.internal.priority).toBe(0)
  })

  test('on demand: running asks for frames, paused asks for none, and an edit redraws without a step', async () => {
    const sprites = createRef()
    let frames = 0
    function Counter() {
      useFrame(() => frames++)
      return null
    }
    const { sim } = await simulate(
      host,
      { ...runner, visible: true },
      [<Sprites key="s" ref={sprites} />, <Counter key="c" />],
      { ...small, frameloop: 'demand' },
    )
    await expect.poll(() => sim.time, { timeout: 20_000 }).toBeGreaterThan(0.2)

    sim.set({ paused: true })
    const paint = () => new Promise(requestAnimationFrame)
    for (let i = 0; i < 4; i++) await paint()
    const before = { frames, time: sim.time }
    for (let i = 0; i < 6; i++) await paint()
    expect(frames).toBe(before.frames)

    sprites.current.color = 'red'
    await expect.poll(() => frames).toBe(before.frames + 1)
    expect(sim.time).toBe(before.time)
  })

  test('pausing one system leaves another running', async () => {
    const refs = [createRef(), createRef()]
    const view = await mount(
      host,
      refs.map((ref, i) => <ComputeParticles key={i} ref={ref} {...runner} paused={i === 0} />),
      small,
    )
    await Promise.all(refs.map(({ current }) => current.step(0)))
    for (let i = 0; i < 6; i++) view.frame()
    expectClose(await refs[0].current.read('position'), [0, 0, 0], 0)
    expectClose(await refs[1].current.read('position'), [0.1, 0, 0], 1e-6)
  })

  test('the old passes run until the new ones have compiled', async () => {
    const { sim, frame, update } = await simulate(host, runner, null, small)
    let timeWhileCompiling
    const stop = sim.store.subscribe(({ status }) => {
      if (status !== 'compiling') return
      stop()
      frame()
      timeWhileCompiling = sim.time
    })
    await update(<Gravity />)
    await sleep()
    await sim.step()
    expect(timeWhileCompiling).toBe(1 / 60)
    expectClose(await sim.read('velocity'), [1, -9.81 / 60, 0], 1e-6)
  })
})

once(() => {
  test.each([webgpu, compatibility])('on $name a frame of four steps is one submit', async (host) => {
    const { sim, three } = await simulate(host, runner, <Attractor />, small)
    const submit = vi.spyOn(three.gl.backend.device.queue, 'submit')
    sim.advance(4 / 60)
    expect([sim.time, submit.mock.calls.length]).toEqual([4 / 60, 1])
  })
})
