// Modules that would compile, or seem to, and be silently wrong.
import { createRef, useMemo } from 'react'
import {
  Behavior,
  ComputeField,
  ComputeParticles,
  createComponent,
  defineModule,
  NeighborCount,
  Sprites,
  useBuffer,
  useParticleNodes,
  Waves,
} from 'r3f-compute'
import { vec3, vertexIndex } from 'three/tsl'
import { MeshBasicNodeMaterial, PlaneGeometry } from 'three/webgpu'
import { expect, test } from 'vitest'
import { errorLog, thrower } from '../harness/errors.js'
import { draw } from '../harness/flat-view.js'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const Floor = createComponent(
  defineModule({
    name: 'Floor',
    walls: ({ point }) => [{ distance: point.y.add(7), normal: vec3(0, 1, 0), velocity: vec3(0) }],
  }),
)
const Trapdoor = createComponent(defineModule({ name: 'Trapdoor', walls: thrower }))
const feeler = (
  <Behavior
    key="feeler"
    attributes={{ gap: 'float' }}
    force={({ particle, walls }) => walls(({ distance }) => particle.gap.assign(distance))}
  />
)

function Introspective() {
  const { position } = useParticleNodes()
  return <Behavior name="mine" force={({ particle }) => void particle.acceleration.addAssign(position)} />
}

function Scribbler({ change }) {
  const buffer = useBuffer('vec2', [5, 6])
  return (
    <Behavior name="mine" deps={[change]} force={({ particle }) => change(buffer.element(particle.id), particle)} />
  )
}

function Cloth() {
  const particle = useParticleNodes(vertexIndex)
  const material = useMemo(() => new MeshBasicNodeMaterial({ positionNode: particle.position }), [particle])
  return (
    <mesh material={material} frustumCulled={false}>
      <planeGeometry args={[1, 1, 7, 7]} />
    </mesh>
  )
}

onEveryHost((host) => {
  test('nodes for materials, and assignments to a buffer, are refused in a stage by name', async () => {
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(host, { count: 1, onError })
    for (const children of [
      <Introspective key={0} />,
      <Scribbler key={1} change={(element) => void element.assign(1)} />,
      <Scribbler key={2} change={(element) => void element.y.addAssign(1)} />,
    ]) {
      await update(children)
      await sim.step()
    }
    const readOnly = expect.stringMatching(/^<Behavior name="mine">: .*element\(…\) can only be read/)
    expect(messages).toEqual([
      expect.stringMatching(/^<Behavior name="mine">: .*particleNodes\(\)/),
      readOnly,
      readOnly,
    ])
    const copy = (element, particle) => {
      const own = element.toVar()
      own.x.addAssign(1)
      particle.mass.assign(own.x)
    }
    await update(<Scribbler key={3} change={copy} />)
    await sim.step()
    expect([...(await sim.read('mass'))]).toEqual([6])
  })

  test('the index that is given to useParticleNodes is an id, however the particles are sorted', async () => {
    const position = new PlaneGeometry(1, 1, 7, 7).getAttribute('position').array
    const children = [<Cloth key={0} />, <Sprites key={1} enabled={false} />]
    const { sim, picture, update } = await draw(host, { initial: { position } }, children)
    const whole = picture()
    expect(whole.lit()).toHaveLength(100 * 100)
    await update([...children, <NeighborCount key={2} />])
    await sim.step()
    expectClose(picture().data, whole.data, 0)
  })

  test('where filters the walls of a module that has no other stage', async () => {
    const initial = {
      position: [0, 0, 0, 0, 0, 0],
      color: [1, 1, 1, 1, 1, 1],
      mass: [1, 2],
      size: [3, 4],
      opacity: [1, 0.5],
    }
    const { sim } = await simulate(host, { initial }, [
      feeler,
      <Floor key="floor" where={{ opacity: 0.5, size: 4, mass: 2 }} />,
    ])
    await sim.step()
    expect([...(await sim.read('gap'))]).toEqual([0, 7])
  })

  test('walls that throw are named, and leave nothing behind', async () => {
    const { messages, onError } = errorLog()
    const view = await mount(host, null)
    const live = trackGPUObjects()
    await view.render([
      <ComputeParticles key={0} count={1} onError={onError}>
        {feeler}
        <Trapdoor />
      </ComputeParticles>,
      <ComputeField key={1} size={2} onError={onError}>
        <Waves />
        <Trapdoor />
      </ComputeField>,
    ])
    await expect
      .poll(() => messages)
      .toEqual([0, 1].map(() => expect.stringContaining('<Trapdoor>: walls threw: oops')))
    await view.render(null)
    await sleep()
    expect(live()).toEqual({})
  })

  test('a module may declare both attributes and channels', async () => {
    const Both = createComponent(
      defineModule({
        name: 'Both',
        attributes: { charge: 'float' },
        channels: { heat: 'float' },
        force: ({ particle }) => void particle.charge.addAssign(2),
        update: ({ cell }) => void cell.heat.addAssign(3),
      }),
    )
    const field = createRef()
    const { sim } = await simulate(host, { count: 1 }, [
      <Both key={0} />,
      <ComputeField key={1} ref={field} size={1}>
        <Both />
      </ComputeField>,
    ])
    await Promise.all([sim.step(), field.current.step()])
    expect([...(await sim.read('charge')), ...(await field.current.read('heat'))]).toEqual([2, 3])
    expect(() => defineModule({ name: 'Torn', attributes: { heat: 'float' }, channels: { heat: 'vec2' } })).toThrow(
      '<Torn>: "heat" is float in attributes, and vec2 in channels.',
    )
  })
})
