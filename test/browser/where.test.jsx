import { createRef } from 'react'
import { Attractor, createComponent, defineModule, Gravity, Sprites } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { above, atMost, expectClose } from '../harness/numbers.js'

const Kinds = createComponent(defineModule({ name: 'Kinds', attributes: { kind: 'float' } }))
const FLAT = { orthographic: true, size: 100, camera: { zoom: 50, position: [0, 0, 5] } }

onEveryHost((host) => {
  test('where limits any module to some particles, and its numbers are live', async () => {
    const gravity = createRef()
    const { sim, picture } = await simulate(
      host,
      { initial: { position: [-0.5, 0, 0, 0, 0, 0, 0.5, 0, 0], kind: [0, 1, 2] }, timeStep: 0.5, visible: true },
      <>
        <Kinds />
        <Gravity ref={gravity} acceleration={[0, 0, 2]} where={{ kind: 1 }} />
        <Attractor
          position={[0.5, 0, -1]}
          strength={4}
          falloff="constant"
          where={{ id: { min: 2 }, speed: { max: 1 } }}
        />
        <Sprites size={0.2} color="white" where={{ kind: { max: 1 } }} />
      </>,
      FLAT,
    )
    await sim.step()
    gravity.current.where = { kind: { max: 0 } }
    await sim.step()
    expectClose(await sim.read('velocity'), [0, 0, 1, 0, 0, 1, 0, 0, -2], 1e-5)
    const { at } = picture()
    expect([25, 50, 75].map((x) => at(x, 50)[0])).toEqual([above(128), above(128), atMost(128)])
    expect((await sim.stats()).compiles).toBe(1)
  })
})
