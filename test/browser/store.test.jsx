// The store is what JSX, refs and the frame loop have in common.
import { createRef, useImperativeHandle, useState } from 'react'
import { Attractor, ComputeParticles, Gravity, useSimulationState } from 'r3f-compute'
import { Object3D } from 'three'
import { expect, test, vi } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { Boundary, createPage, mount, simulate } from '../harness/mount.jsx'

function Watch({ selector, handle, seen }) {
  seen.push(useSimulationState(selector, handle))
  return null
}

onEveryHost((host) => {
  test('a live write reaches the store and its uniform, with no traversal and no signature', async () => {
    const ref = createRef()
    const { sim } = await simulate(host, { count: 4 }, [<Attractor key={0} ref={ref} />, <Gravity key={1} />])
    const before = sim.store.getState()
    const spies = [vi.spyOn(Object3D.prototype, 'traverse'), vi.spyOn(JSON, 'stringify')]
    ref.current.strength = 7
    expect(spies.map(({ mock }) => mock.calls.length)).toEqual([0, 0])
    const { modules, passes } = sim.store.getState()
    expect([modules[0].values.strength, modules[0].uniforms.strength.value]).toEqual([7, 7])
    expect(modules[1]).toBe(before.modules[1])
    expect(passes).toBe(before.passes)
    expect(passes[0].nodes[0].isNode).toBe(true)
  })

  test('useSimulationState follows the simulation around it, and renders only when its selection changes', async () => {
    const [ref, seen] = [createRef(), []]
    const selector = ({ modules }) => ({ strength: modules[0]?.values.strength })
    await simulate(host, { count: 4 }, [<Attractor key={0} ref={ref} />, <Watch key={1} {...{ selector, seen }} />])
    await expect.poll(() => seen.at(-1)).toEqual({ strength: 2 })
    seen.length = 0
    ref.current.softening = 1
    await new Promise(requestAnimationFrame)
    ref.current.strength = 3
    await expect.poll(() => seen).toEqual([{ strength: 3 }])
  })

  test('useSimulationState works outside the canvas, and gives undefined until there is a handle', async () => {
    const seen = []
    const setter = createRef()
    const setHandle = (handle) => setter.current(handle)
    function Status() {
      const [handle, set] = useState(null)
      useImperativeHandle(setter, () => set)
      return <Watch selector={({ status, settings }) => `${status} ${settings.paused}`} {...{ handle, seen }} />
    }
    createPage().root.render(<Status />)
    await expect.poll(() => seen).toEqual([undefined])
    const { render } = await mount(host, <ComputeParticles count={4} ref={setHandle} />)
    await expect.poll(() => seen.at(-1)).toBe('ready false')
    await render(<ComputeParticles count={4} ref={setHandle} paused />)
    await expect.poll(() => seen.at(-1)).toBe('ready true')
    await render(null)
    await expect.poll(() => seen.at(-1)).toBe(undefined)
    const error = await new Promise((onCatch) =>
      createPage().root.render(
        <Boundary onCatch={onCatch}>
          <Watch selector={String} seen={[]} />
        </Boundary>,
      ),
    )
    expect(error.message).toBe(
      'useSimulationState() needs a handle, or to be inside <ComputeParticles> or <ComputeField>.',
    )
  })
})
