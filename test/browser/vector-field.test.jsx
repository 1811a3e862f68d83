import { createRef } from 'react'
import { VectorField } from 'r3f-compute'
import { Data3DTexture, DataTexture, FloatType, RGBAFormat, RGFormat } from 'three'
import { test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, repeat } from '../harness/numbers.js'

const ready = (texture) => Object.assign(texture, { needsUpdate: true })

onEveryHost((host) => {
  test('a vector field blends 2D and 3D textures, turns with its box, and ends at its walls', async () => {
    const field = createRef()
    const position = [-0.5, -0.5, 0, 0, -0.5, 0.9, 0.9, 0.9, -0.25, 1.1, 0, 0]
    const flat = ready(new DataTexture(Float32Array.of(1, 0, 3, 0, 0, -2, 0, 4), 2, 2, RGFormat, FloatType))
    const { sim } = await simulate(
      host,
      { initial: { position }, timeStep: 1 },
      <VectorField ref={field} texture={flat} size={2} strength={2} />,
    )
    const pushes = async (values) => {
      field.current.set(values)
      sim.reset()
      await sim.step()
      return sim.read('velocity')
    }
    expectClose(await pushes({}), [2, 0, 0, 4, 0, 0, 0, 8, 0, 0, 0, 0], 1e-4)
    expectClose((await pushes({ rotation: [0, 0, Math.PI] })).slice(0, 3), [0, -8, 0], 1e-4)

    const deep = Object.assign(new Data3DTexture(Uint8Array.of(255, 128, 128, 0, 128, 128, 1, 0), 1, 1, 2), {
      format: RGBAFormat,
    })
    expectClose(await pushes({ texture: ready(deep), rotation: 0 }), [1, 0, -1, 0, 0, -2, 1.5, 0, -0.5, 0, 0, 0], 1e-4)
    const caught = 1 - Math.exp(-0.5)
    expectClose((await pushes({ mode: 'velocity', tightness: 0.5 })).slice(0, 3), [caught, 0, -caught], 1e-4)
    expectClose(await pushes({ texture: null }), repeat(12, [0]), 0)
  })
})
