// Simulations of one structure share their shaders, and nothing else.
import { createRef } from 'react'
import {
  Attractor,
  ComputeField,
  ComputeParticles,
  createComponent,
  defineModule,
  Emitter,
  Flock,
  Glow,
  Gravity,
  MeshParticles,
  Nozzle,
  param,
  ParticleTrails,
  Sprites,
  Waves,
} from 'r3f-compute'
import { uniform } from 'three/tsl'
import { expect, test, vi } from 'vitest'
import { flatView, spot } from '../harness/flat-view.js'
import { trackGPUObjects, trackShaders } from '../harness/gpu-objects.js'
import { once, onEveryHost, THREE_HOSTS, webgpu } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { above, atMost, expectClose, scatter } from '../harness/numbers.js'

const refs = (length) => Array.from({ length }, createRef)
const ready = (all) => Promise.all(all.map(({ current }) => current.step(0)))
const COLORS = ['#f00', '#0f0', '#00f']
const pure = (channel) => [0, 1, 2].map((each) => (each === channel ? above(60) : atMost(30)))

const DRAWINGS = {
  sprites: (color, i) => <Sprites size={0.1} color={color} blending={i === 2 ? 'additive' : 'normal'} sort />,
  glow: (color) => <Glow size={0.04} color={color} />,
  meshes: (color) => <MeshParticles size={0.4} color={color} />,
  trails: (color) => <ParticleTrails width={0.1} color={color} tailOpacity={1} taper={0} blending="normal" />,
}

onEveryHost((host) => {
  test('a mesh that three still knows after its simulation has gone holds no function that leads back there', async () => {
    const sim = createRef()
    const view = await mount(host, <ComputeParticles ref={sim} count={1} />)
    await sim.current.step(0)
    const mesh = sim.current.object.children.find(({ isMesh }) => isMesh)
    const functions = () => Object.keys(mesh).filter((key) => typeof mesh[key] === 'function')
    expect(functions()).toContain('onBeforeRender')
    await view.render(null)
    await expect.poll(functions).toEqual(['isSeenThrough'])
  })

  test.each(Object.keys(DRAWINGS))(
    'a copy with %s compiles nothing, and outlives the first with its own values',
    async (name) => {
      const force = vi.fn(({ particle, params }) => void particle.acceleration.x.addAssign(params.push))
      const Push = createComponent(defineModule({ name: 'Push', params: { push: param.number(0) }, force }))
      const all = refs(3)
      const effect = (i) => (
        <ComputeParticles
          key={i}
          ref={all[i]}
          paused
          initial={{ position: [-0.5, 0.5 * (i - 1), 0], velocity: [1, 0, 0] }}
        >
          <Push push={i} />
          {DRAWINGS[name](COLORS[i], i)}
        </ComputeParticles>
      )
      const view = await mount(host, [effect(0), effect(2)], flatView)
      await Promise.all([0, 2].map((i) => all[i].current.step(30)))
      view.picture()
      const [shaders, traces] = [trackShaders(), force.mock.calls.length]
      await view.render([0, 1, 2].map(effect))
      await all[1].current.step(30)
      const xs = [0, 1, 2].map((i) => (i * 30 * 31) / 7200)
      const colors = (some) =>
        some.map((i) => spot(view.picture(), xs[i] - (name === 'trails' ? 0.05 : 0), 0.5 * (i - 1)))
      expectClose(await Promise.all(all.map(async ({ current }) => (await current.read('position'))[0])), xs, 1e-5)
      expect(colors([0, 1, 2])).toEqual([0, 1, 2].map(pure))

      await view.render([1, 2].map(effect))
      await ready(all.slice(1))
      expect(colors([1, 2])).toEqual([1, 2].map(pure))
      await view.render(null)
      await view.render(effect(0))
      await all[0].current.step(30)
      expect(colors([0])).toEqual([pure(0)])
      expect([shaders(), force.mock.calls.length]).toEqual([0, traces])
    },
  )

  test('shaders that were built for a lone effect serve its remount, and the copies that join it', async () => {
    const all = refs(3)
    const effect = (i) => (
      <ComputeParticles key={i} ref={all[i]} paused initial={{ position: [-0.5, 0.5 * (i - 1), 0] }}>
        <Attractor position={[9, 0.5 * (i - 1), 0]} falloff="constant" strength={i + 1} />
        <Sprites size={0.1} color={COLORS[i]} blending="normal" />
      </ComputeParticles>
    )
    const view = await mount(host, effect(0), flatView)
    await all[0].current.step(30)
    view.picture()
    const shaders = trackShaders()
    for (const [shown, stepped] of [
      [[], []],
      [[1], [1]],
      [
        [0, 1, 2],
        [0, 2],
      ],
    ]) {
      await view.render(shown.map(effect))
      for (const i of stepped) await all[i].current.step(30)
      for (const i of shown) {
        const [x, y] = [((i + 1) * 30 * 31) / 7200 - 0.5, 0.5 * (i - 1)]
        expectClose(await all[i].current.read('position'), [x, y, 0], 1e-5)
        expect(spot(view.picture(), x, y)).toEqual(pure(i))
      }
    }
    expect(shaders()).toBe(0)
  })

  test('copies that sort, and copies of a field, give what each gives alone', async () => {
    const [a, b, c, d] = refs(4)
    const flock = (ref, radius) => (
      <ComputeParticles key={radius} ref={ref} visible={false} initial={{ position: scatter(90, 0.3) }}>
        <Flock radius={radius} />
      </ComputeParticles>
    )
    const waves = (ref, x) => (
      <ComputeField key={x} ref={ref} size={8} visible={false}>
        <Waves />
        <Nozzle position={[x, 0, 0]} radius={1} />
      </ComputeField>
    )
    const results = async (sim, field) => {
      await Promise.all([sim, field].map(({ current }) => current.step(3)))
      return [...(await sim.current.read('velocity')), ...(await field.current.read('height'))]
    }
    const view = await mount(host, [flock(b, 0.3), waves(d, 1)])
    const alone = await results(b, d)
    await view.unmount()
    const { render } = await mount(host, [flock(a, 0.1), waves(c, -1)])
    const first = await results(a, c)
    const shaders = trackShaders()
    await render([flock(a, 0.1), waves(c, -1), flock(b, 0.3), waves(d, 1)])
    await Promise.all([b, d].map(({ current }) => current.step(3)))
    expect(shaders()).toBe(0)
    expectClose([...(await b.current.read('velocity')), ...(await d.current.read('height'))], alone, 1e-5)
    expect(first).not.toEqual(alone)
  })

  test("a parameter of the app's that does not list its uniforms is not shared", async () => {
    const own = {
      ...param.number(0),
      bind() {
        const node = uniform(0)
        return { uniform: null, variant: null, set: (value) => (node.value = value), read: () => node }
      },
    }
    const Weigh = createComponent(
      defineModule({
        name: 'Weigh',
        params: { own },
        force: ({ particle, params }) => void particle.mass.assign(params.own),
      }),
    )
    const all = refs(2)
    await mount(
      host,
      all.map((ref, i) => (
        <ComputeParticles key={i} ref={ref} count={1} visible={false}>
          <Weigh own={i + 5} />
        </ComputeParticles>
      )),
    )
    await Promise.all(all.map(({ current }) => current.step()))
    expect(await Promise.all(all.map(async ({ current }) => (await current.read('mass'))[0]))).toEqual([5, 6])
  })

  test('shaders that nobody uses are freed after ten seconds', async () => {
    const ref = createRef()
    const effect = <ComputeParticles ref={ref} count={4} />
    const { render, picture } = await mount(host, null)
    picture()
    const live = trackGPUObjects()
    await render(effect)
    await ready([ref])
    picture()
    await render(null)
    expect(live({ waits: false }).Buffer).toBeGreaterThan(live().Buffer ?? 0)
    const shaders = trackShaders()
    await render(effect)
    await ready([ref])
    expect(shaders()).toBeGreaterThan(0)
  })

  test('preload compiles everything, and neither steps nor draws until it is taken off', async () => {
    const ref = createRef()
    const effect = (preload) => (
      <group visible={!preload}>
        <ComputeParticles ref={ref} count={50} preload={preload}>
          <Emitter rate={600} />
          <Sprites size={0.2} color="white" />
        </ComputeParticles>
      </group>
    )
    const view = await mount(host, effect(true), flatView)
    await ready([ref])
    view.frame()
    expect([ref.current.time, view.picture().lit().length]).toEqual([0, 0])
    const shaders = trackShaders()
    await view.render(effect(false))
    for (let i = 0; i < 3; i++) view.frame()
    expect([shaders(), view.picture().lit().length]).toEqual([0, above(100)])
  })
}, THREE_HOSTS)

once(() => {
  test('all simulations step in one submit, and one that rests uploads nothing', async () => {
    const all = refs(4)
    const tree = (paused) =>
      all.map((ref, i) => (
        <ComputeParticles key={i} ref={ref} count={40} visible={false} paused={paused}>
          <Emitter />
          {i === 0 ? <Flock /> : i === 1 ? <Gravity /> : <Attractor />}
        </ComputeParticles>
      ))
    const { frame, render, three } = await mount(webgpu, tree(false))
    await ready(all)
    vi.spyOn(three.gl, 'render').mockImplementation(() => {})
    frame()
    const spies = ['submit', 'writeBuffer', 'writeTexture'].map((name) => vi.spyOn(GPUQueue.prototype, name))
    const calls = () => spies.map((spy) => spy.mock.calls.splice(0).length)
    frame(1 / 60)
    expect(calls()).toEqual([1, above(0), 0])
    await render(tree(true))
    frame()
    calls()
    frame()
    expect(calls()).toEqual([0, 0, 0])
  })

  test('several steps of a frame share its submit, each with its own uniforms', async () => {
    const all = refs(2)
    const Clock = createComponent(
      defineModule({
        name: 'Clock',
        attributes: { sum: 'float' },
        force: ({ particle, time }) => void particle.sum.addAssign(time),
        sort: () => ({}),
      }),
    )
    const { frame, three } = await mount(
      webgpu,
      all.map((ref, i) => (
        <ComputeParticles key={i} ref={ref} count={4} visible={false}>
          <Clock />
          <Flock />
        </ComputeParticles>
      )),
    )
    await ready(all)
    vi.spyOn(three.gl, 'render').mockImplementation(() => {})
    const submit = vi.spyOn(GPUQueue.prototype, 'submit')
    frame(4 / 60)
    expect(submit).toHaveBeenCalledTimes(1)
    for (const { current } of all) expectClose(await current.read('sum'), 6 / 60, 1e-6)
  })
})
