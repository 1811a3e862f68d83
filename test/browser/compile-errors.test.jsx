import { createElement, createRef } from 'react'
import { ComputeParticles, createComponent, defineModule, Gravity } from 'r3f-compute'
import { expression, If, instancedArray, instanceIndex, Return, uniformArray } from 'three/tsl'
import { Vector4 } from 'three/webgpu'
import { expect, test, vi } from 'vitest'

import { classic, once, onEveryHost, webgl, webgpu } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const atRest = { initial: { position: [0, 0, 0] } }
const broken = (name, force) => createComponent(defineModule({ name, force }))

onEveryHost((host) => {
  test('a kernel that fails to compile names its module, and the last working passes keep running', async () => {
    const cases = [
      [
        broken('Garbled', ({ particle }) => void particle.acceleration.addAssign(expression('noSuchThing', 'vec3'))),
        /^<Garbled name="x">: its force stage failed to compile: .*noSuchThing/s,
      ],
      [
        broken('Thrower', () => {
          throw new Error('oops')
        }),
        /^<Thrower name="x">: its force stage failed to compile: oops/,
      ],
      [
        broken('Undeclared', ({ particle }) => void particle.heat.addAssign(1)),
        /<Undeclared name="x">.*particle\.heat does not exist/,
      ],
      [
        broken('Assigner', ({ particle }) => void (particle.velocity = 0)),
        /<Assigner name="x">.*Use particle\.velocity\.assign/,
      ],
      [
        broken('Indexer', ({ particle }) => void particle.mass.assign(instanceIndex)),
        /<Indexer name="x">.*Use particle\.id/,
      ],
      [
        broken('Leaver', ({ particle }) => void If(particle.id.equal(0), () => void Return())),
        /<Leaver name="x">.*Return\(\)/,
      ],
    ]
    const onError = vi.fn()
    const gravity = <Gravity key="g" acceleration={[60, 0, 0]} />
    const { sim, update } = await simulate(host, { ...atRest, onError }, [gravity])
    for (const [Broken, message] of cases) {
      await update([gravity, <Broken key="b" name="x" />])
      await sim.step()
      expect(onError).toHaveBeenLastCalledWith(expect.objectContaining({ message: expect.stringMatching(message) }))
      expect(sim.store.getState().status).toBe('error')
    }
    expect(onError).toHaveBeenCalledTimes(6)
    await update([gravity, <Gravity key="b" acceleration={[0, 60, 0]} />])
    await sim.step()
    expectClose(await sim.read('velocity'), [7, 1, 0], 1e-5)
    expect(sim.store.getState()).toMatchObject({ status: 'ready', error: null, compiles: 2 })
  })

  test('modules that only fail together are all named', async () => {
    // Each array is a uniform buffer of its own, and no device has this many.
    const hog = () =>
      broken('Hog', ({ particle }) => {
        for (let i = 0; i < 8; i++)
          particle.acceleration.addAssign(uniformArray([new Vector4(i), new Vector4()]).element(particle.id).xyz)
      })
    const onError = vi.fn()
    const { sim, update } = await simulate(host, { initial: { position: [0, 0, 0], velocity: [60, 0, 0] }, onError })
    await update([1, 2, 3, 4].map((key) => createElement(hog(), { key, name: `hog ${key}` })))
    await sim.step()
    expect(onError.mock.calls[0][0].message).toMatch(
      /<Hog name="hog 1">.*<Hog name="hog 4"> failed to compile together: .*uniform/is,
    )
    expectClose(await sim.read('position'), [1, 0, 0], 1e-5)
  })

  test('if the first compile fails, calls reject with its error until the module is mended', async () => {
    const Broken = broken('Broken', () => {
      throw new Error('oops')
    })
    const ref = createRef()
    const [onError, onReady] = [vi.fn(), vi.fn()]
    const tree = (children) => (
      <ComputeParticles ref={ref} initial={{ position: [1, 2, 3] }} {...{ onError, onReady }}>
        {children}
      </ComputeParticles>
    )
    const view = await mount(host, tree(<Broken />))
    await expect(ref.current.step()).rejects.toThrow('<Broken>')
    await view.render(tree())
    expect([...(await ref.current.read('position'))]).toEqual([1, 2, 3])
    expect([onError.mock.calls.length, onReady.mock.calls.length]).toEqual([1, 1])
  })
})

once(() => {
  test('too large a workgroup is refused with the limit', async () => {
    await expect(simulate(webgpu, { workgroupSize: 4096, onError() {} })).rejects.toThrow(
      /workgroupSize is 4096, but this device's maxComputeInvocationsPerWorkgroup is \d+/,
    )
  })

  test.each([webgl, classic])('$name refuses a storage buffer by name', async (host) => {
    const Reader = broken('Reader', ({ particle }) => void particle.mass.assign(instancedArray(2).element(particle.id)))
    await expect(simulate(host, { count: 2, onError() {} }, <Reader />)).rejects.toThrow(
      /<Reader>.*WebGL has no storage buffers/,
    )
  })
})
