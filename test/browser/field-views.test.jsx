import { createRef } from 'react'
import {
  Behavior,
  ComputeParticles,
  FieldPlane,
  FieldSurface,
  FieldVolume,
  useFieldTexture,
  VectorField,
} from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test('it shows upright as a plane, a surface, a volume and the map of a plain material, and frees it all', async () => {
    const live = trackGPUObjects()
    function Mapped() {
      return (
        <mesh position-z={3}>
          <planeGeometry args={[4, 4]} />
          <meshBasicMaterial map={useFieldTexture('paint')} />
        </mesh>
      )
    }
    const painter = (
      <Behavior
        key="p"
        channels={{ paint: 'vec3' }}
        start={({ cell }) => cell.paint.assign(vec3(cell.uv.xy.round(), 0))}
      />
    )
    const { field, update, picture, render } = await simulateField(host, { size: 8 }, painter)
    const corners = () =>
      [
        [40, 160],
        [160, 160],
        [40, 40],
      ].map((at) =>
        picture()
          .at(...at)
          .map((value) => Number(value > 110)),
      )
    const exercise = async (views) => {
      for (const [view, size] of views) {
        await update([painter, view], { size })
        await sleep(20)
        await field.step(0)
        await expect.poll(corners, { timeout: 30_000 }).toEqual([
          [0, 0, 0],
          [1, 0, 0],
          [0, 1, 0],
        ])
      }
      await render(null)
      await sleep(20)
      return live()
    }
    const mapped = [<Mapped key={0} />, <FieldPlane key={1} enabled={false} />]
    const baseline = await exercise([
      [null, 8],
      [mapped, 8],
      [mapped, 10],
      [<FieldSurface key={2} gloss={0} />, 8],
      [<FieldPlane key={3} />, [8, 8, 4]],
      [<FieldVolume key={4} samples={8} />, [8, 8, 8]],
    ])
    expect(
      await exercise([
        [null, 8],
        [null, [8, 8, 8]],
      ]),
    ).toEqual(baseline)
  })

  test('a curl shows its length through the gradient, whichever way it turns', async () => {
    const { picture } = await simulateField(host, { size: 8 }, [
      <Behavior key={0} channels={{ curl: 'vec3' }} start={({ cell }) => cell.curl.assign(vec3(0, 0, -1))} />,
      <FieldPlane key={1} color={['red', 'lime']} />,
    ])
    const middle = () =>
      picture()
        .at(100, 100)
        .map((value) => Number(value > 110))
    await expect.poll(middle).toEqual([0, 1, 0])
  })

  test('a field carries particles, in 2D and 3D', async () => {
    const particles = createRef()
    function Carried() {
      return (
        <ComputeParticles ref={particles} visible={false} initial={{ position: [-1, 0.5, 0.25] }}>
          <VectorField texture={useFieldTexture('flow')} strength={60} />
        </ComputeParticles>
      )
    }
    const children = [
      <Behavior key={0} channels={{ flow: 'vec3' }} start={({ cell }) => cell.flow.assign(cell.position)} />,
      <Carried key={1} />,
    ]
    for (const [size, z] of [
      [8, 0],
      [[8, 8, 8], 0.25],
    ]) {
      const view = await simulateField(host, { size, visible: false }, children)
      await particles.current.step()
      expectClose(await particles.current.read('velocity'), [-1, 0.5, z], 2e-3)
      await view.unmount()
    }
  })
})
