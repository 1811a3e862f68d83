import { createRef } from 'react'
import { Attractor, Behavior, ComputeParticles, Emitter, Gravity, Preset, Springs, Sprites } from 'r3f-compute'
import { exportPreset, libraryOf, loadPreset, simulationsOf } from 'r3f-compute/core'
import { Color, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { library } from '../fixtures/library.js'
import fixture from '../fixtures/preset-v1.json'
import { Effect } from '../fixtures/preset-v1.tsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

async function stateAfter100Steps(simulation) {
  await simulation.step(100)
  const state = await Promise.all(['alive', 'position', 'velocity', 'color'].map((name) => simulation.read(name)))
  expect(state[0].filter(Boolean).length).toBeGreaterThan(20)
  return state.flatMap((values) => [...values])
}

onEveryHost((host) => {
  test('the version 1 file, its JSX and a load into another simulation all give one state, and export as it is', async () => {
    const { three } = await mount(host, [
      <Preset key={0} preset={fixture} {...library} />,
      <Effect key={1} {...library} />,
      <ComputeParticles key={2} count={8}>
        <Gravity />
      </ComputeParticles>,
    ])
    const simulations = simulationsOf(three.gl).getState()
    expect(simulations).toHaveLength(3)
    await simulations[2].step(3)
    loadPreset(simulations[2], fixture, library)
    const states = []
    for (const simulation of simulations) {
      states.push(await stateAfter100Steps(simulation))
      expect(exportPreset(simulation, library)).toEqual(fixture)
    }
    expectClose(states[1], states[0], 0)
    expectClose(states[2], states[0], 1e-4)
  })

  test('links are written out, or only named if the app gives them as an asset', async () => {
    const assets = { edges: new Uint32Array([0, 1]) }
    const initial = { position: [0, 0, 0, 3, 0, 0] }
    const { sim } = await simulate(
      host,
      { initial },
      <Springs links={assets.edges} restLength={1} stiffness={30} damping={0} substeps={1} />,
    )
    expect(exportPreset(sim).children[0].props.links).toEqual([0, 1])
    const preset = exportPreset(sim, { assets })
    expect(preset.children[0].props.links).toEqual({ asset: 'edges' })
    loadPreset(sim, preset, libraryOf(sim, { assets }))
    expect(exportPreset(sim, { assets })).toEqual(preset)
    await sim.step()
    expectClose(await sim.read('velocity'), [1, 0, 0, -1, 0, 0], 1e-5)
  })

  test('an edited tree with inline code and objects comes back the same, and a load can be undone', async () => {
    const [sun, emitter] = [createRef(), createRef()]
    const { sim, three } = await simulate(host, { count: 128, initial: { position: [0, 1, 0] } }, [
      <group key={0} rotation-z={0.4}>
        <Emitter
          ref={emitter}
          color={new Color(0.123, 0.001, 0.9)}
          direction={new Vector3(1, 1, 0)}
          onFinished={() => {}}
        />
      </group>,
      <Attractor key={1} ref={sun} position-y={1} />,
      <Behavior
        key={2}
        params={{ k: 2 }}
        force={({ particle, params }) => void particle.acceleration.z.addAssign(params.k)}
      />,
      <Sprites key={3} map={library.assets.spark} />,
    ])
    sun.current.set({ strength: 5, radius: 3 })
    const preset = JSON.stringify(exportPreset(sim))
    const expected = await stateAfter100Steps(sim)

    sun.current.set({ strength: -1, softening: 2, position: [4, 4, 4] })
    const { undo } = loadPreset(sim, preset)
    expectClose(await stateAfter100Steps(sim), expected, 0)
    undo()
    expect([sun.current.strength, sun.current.softening, sun.current.position.x]).toEqual([-1, 2, 4])
    expect((await sim.stats()).compiles).toBe(1)

    const before = exportPreset(sim)
    expect(() => loadPreset(sim, preset.replace('"radius":3', '"radius":-3'))).toThrow(
      'preset.children[1].props.radius',
    )
    expect(exportPreset(sim)).toEqual(before)

    // One more module, and another order, leave the app's own in place.
    const wider = JSON.parse(preset)
    wider.children = [{ type: 'Gravity' }, ...wider.children.toReversed()]
    const loaded = loadPreset(sim, wider)
    expect([exportPreset(sim), sun.current.strength]).toEqual([wider, 5])
    loaded.undo()
    expect(exportPreset(sim)).toEqual(before)

    const copy = createRef()
    await mount(host, <Preset ref={copy} preset={preset} {...libraryOf(sim)} />)
    expectClose(await stateAfter100Steps(copy.current), expected, 0)
    expect(simulationsOf(three.gl).getState()).toEqual([sim])
  })

  test('a changed preset is live, and a bad one is reported once and changes nothing', async () => {
    const [ref, errors] = [createRef(), []]
    const tree = (y) => (
      <Preset
        ref={ref}
        count={1}
        modules={{}}
        onError={({ message }) => errors.push(message)}
        preset={{
          version: 1,
          type: 'ComputeParticles',
          children: [{ type: 'Gravity', props: { acceleration: [0, y, 0] } }],
        }}
      />
    )
    const { render } = await mount(host, tree(60), { strict: true })
    for (const y of [120, 'up', 'up']) {
      await ref.current.step()
      await render(tree(y))
    }
    expectClose(await ref.current.read('velocity'), [0, 5, 0], 1e-4)
    expect(errors).toEqual([expect.stringContaining('preset.children[0].props.acceleration must be')])
    expect((await ref.current.stats()).compiles).toBe(1)
  })
})
