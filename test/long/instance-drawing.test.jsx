import { createRef } from 'react'
import { Emitter, Glow, MeshParticles, ParticleInstance, ParticleTrails, Pointer, Sprites } from 'r3f-compute'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { trackShaders } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { MemoryOrder } from '../harness/memory-order.js'
import { above, atMost, expectClose } from '../harness/numbers.js'

const pure = (channel) => [0, 1, 2].map((each) => (each === channel ? above(60) : atMost(30)))
const DRAWINGS = {
  sprites: <Sprites key="d" name="look" size={0.1} color="#f00" blending="normal" />,
  'sorted sprites': <Sprites key="d" name="look" size={0.1} color="#f00" blending="normal" sort />,
  glow: <Glow key="d" name="look" size={0.04} color="#f00" />,
  meshes: <MeshParticles key="d" name="look" size={0.4} color="#f00" shadows={false} />,
  trails: <ParticleTrails key="d" name="look" width={0.1} color="#f00" tailOpacity={1} taper={0} blending="normal" />,
}
const moving = { instanced: true, paused: true, initial: { position: [0, 0, 0], velocity: [1, 0, 0] } }

onEveryHost((host) => {
  test.each(Object.keys(DRAWINGS))('%s follow each instance, with its own color, as the pool grows', async (name) => {
    const hidden = createRef()
    const tree = (crowd) => [
      DRAWINGS[name],
      <ParticleInstance key={0} position={[-0.5, -0.5, 0]} />,
      <ParticleInstance
        key={1}
        position={[0.5, -0.4, 0]}
        rotation={[0, 0, Math.PI / 2]}
        scale={2}
        values={{ look: { color: ['#0f0', '#0e0'] } }}
      />,
      <ParticleInstance key={2} ref={hidden} position={[-0.5, 0.5, 0]} values={{ look: { color: '#00f' } }} />,
      Array.from({ length: crowd }, (_, i) => <ParticleInstance key={i} position={[9, 9, 0]} />),
    ]
    const { sim, picture, update } = await draw(host, moving, tree(0))
    await sim.step(24)
    const back = name === 'trails' ? 0.2 : 0
    const colors = () =>
      [
        [-0.1 - back, -0.5],
        [0.5, 0.4 - 2 * back],
        [-0.1 - back, 0.5],
      ].map(([x, y]) => spot(picture(), x, y))
    expect(colors()).toEqual([0, 1, 2].map(pure))
    const shaders = trackShaders()
    await update(tree(130))
    hidden.current.visible = false
    expect([colors(), shaders()]).toEqual([[pure(0), pure(1), [0, 0, 0]], 0])
  })

  test('instances off screen are not drawn, until they or their particles come into view', async () => {
    const far = createRef()
    const { sim, picture } = await draw(host, moving, [
      DRAWINGS.sprites,
      <ParticleInstance key={0} />,
      <ParticleInstance key={1} ref={far} position={[-4, 0.5, 0]} />,
    ])
    const drawn = () => {
      picture()
      return sim.object.children.find(({ isMesh }) => isMesh).geometry.drawRange.count / 3
    }
    await sim.step(6)
    expect(drawn()).toBe(1)
    far.current.position.x = 0
    expect([drawn(), spot(picture(), 0.1, 0.5)]).toEqual([2, pure(0)])
    far.current.position.x = -4
    await sim.step(234)
    expect(spot(picture(), 0, 0.5)).toEqual(pure(0))
  })

  test("a drawing of the app's is made again when the pool grows", async () => {
    const tree = (n) => [<MemoryOrder key="d" />, Array.from({ length: n }, (_, i) => <ParticleInstance key={i} />)]
    const { sim, picture, update } = await draw(host, { instanced: true, count: 2 }, tree(1))
    const vertices = () =>
      sim.object.children.filter(({ isMesh }) => isMesh).map(({ geometry }) => geometry.getAttribute('position').count)
    expect(vertices()).toEqual([6 * 2 * 128])
    await update(tree(200))
    picture()
    expect(vertices()).toEqual([6 * 2 * 200])
  })

  test('the pointer pulls in the space of each instance', async () => {
    const [left, right] = [createRef(), createRef()]
    const { sim, three } = await draw(host, { instanced: true, count: 1, visible: false }, [
      <Emitter key={0} speed={0} bursts={[{ count: 1 }]} />,
      <Pointer key={1} falloff="constant" strength={60} />,
      <ParticleInstance key={2} ref={left} position={[-0.5, 0, 0]} />,
      <ParticleInstance key={3} ref={right} position={[0.5, 0, 0]} rotation={[0, 0, Math.PI / 2]} />,
    ])
    const box = three.gl.domElement.getBoundingClientRect()
    window.dispatchEvent(new PointerEvent('pointermove', { clientX: box.left + 100, clientY: box.top + 100 }))
    await sim.step()
    expectClose(
      [...(await left.current.read('velocity')), ...(await right.current.read('velocity'))],
      [1, 0, 0, 0, 1, 0],
      1e-3,
    )
  })
})
