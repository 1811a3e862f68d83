// What happens to particles and to calls when the structure changes under them.
import { createRef, useLayoutEffect } from 'react'
import { Attractor, Behavior, Emitter, Sprites, useSimulation } from 'r3f-compute'
import { Vector3 } from 'three'
import { expect, test, vi } from 'vitest'
import { classic, once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'

const values = async (sim, name) => [...(await sim.read(name))]
const heater = (
  <Behavior key="h" attributes={{ heat: 'float' }} force={({ particle }) => void particle.heat.addAssign(1)} />
)

onEveryHost((host) => {
  test('calls that wait for a compile keep their order', async () => {
    const ref = createRef()
    const { sim, update } = await simulate(host, { count: 6 })
    sim.write('mass', [2, 3])
    await update(<Emitter ref={ref} rate={0} />)
    expect(await values(sim, 'alive')).toEqual([1, 1, 0, 0, 0, 0])

    sim.write('opacity', [0.5])
    const born = () => Promise.all([sim.step(), sim.stats()]).then(([, stats]) => stats.born)
    const counts = [born()]
    ref.current.burst(3)
    counts.push(born())
    ref.current.burst(2)
    sim.reset()
    ref.current.burst(1)
    counts.push(born())
    expect(await Promise.all(counts)).toEqual([0, 3, 1])
  })

  test('existing particles keep their age and attributes as modules come and go', async () => {
    const reader = <Behavior key="r" attributes={{ heat: 'float' }} />
    const { sim, update, frame, picture } = await simulate(
      host,
      { count: 2, initial: { position: [0, 0, 0] }, timeStep: 1, visible: true },
      [heater, reader],
      { size: 32 },
    )
    frame(3)
    const spawn = ({ particle }) => {
      particle.lifetime.assign(0.5)
      particle.mass.assign(4)
    }
    await update(
      [reader, <Emitter key="e" rate={0} />, <Behavior key="s" spawn={spawn} />, <Sprites key="d" size={2} />],
      { paused: true },
    )
    const first = async (name) => (await values(sim, name))[0]
    expect(await Promise.all(['alive', 'age', 'mass', 'heat'].map(first))).toEqual([1, 3, 1, 3])
    expect(picture().lit().length).toBeGreaterThan(20)
  })
})

once(() => {
  test.each([webgpu, classic])(
    '$name: initial may name the attribute of a later sibling, and a wrong array spoils no other',
    async (host) => {
      function Early() {
        const { step } = useSimulation()
        useLayoutEffect(() => void step(0), [step])
        return null
      }
      const onError = vi.fn()
      const { sim } = await simulate(host, { initial: { position: [1, 2, 3], heat: [7], cold: [1] }, onError }, [
        <Early key="e" />,
        heater,
      ])
      expect([await values(sim, 'position'), await values(sim, 'heat')]).toEqual([[1, 2, 3], [7]])
      expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([expect.stringContaining('initial.cold')])
    },
  )

  test('a particle whose age is still negative can be killed', async () => {
    const { sim } = await simulate(
      webgpu,
      { initial: { age: [-1, 0] } },
      <Behavior force={({ particle }) => particle.kill()} />,
    )
    await sim.step()
    expect(await values(sim, 'alive')).toEqual([0, 0])
  })

  test('props behave as on a group, and a value from a ref outlasts a recompile', async () => {
    const [pierced, mutated, inline] = [createRef(), createRef(), createRef()]
    const position = new Vector3()
    const children = (deps) => (
      <>
        <Attractor ref={pierced} position={[1, 1, 1]} position-y={5} />
        <Attractor ref={mutated} position={position} />
        <Behavior ref={inline} params={{ k: 1, j: 2 }} deps={deps} />
        <group visible={false}>
          <Sprites size={2} />
        </group>
      </>
    )
    const { sim, update, picture } = await simulate(webgpu, { count: 1, visible: true }, children([1]), { size: 32 })
    inline.current.k = 9
    position.x = 3
    await update(children([2]))
    expect([pierced.current.position.y, mutated.current.position.x, inline.current.k, inline.current.j]).toEqual([
      5, 3, 9, 2,
    ])
    expect((await sim.stats()).compiles).toBe(2)
    expect(picture().lit(0)).toEqual([])
  })
})
