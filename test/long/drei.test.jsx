import { Environment, Lightformer, OrbitControls } from '@react-three/drei'
import { createRef } from 'react'
import * as ours from 'r3f-compute'
import { BoxGeometry, MeshStandardMaterial } from 'three'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { classic } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'

const { ComputeParticles, MeshParticles, Sprites } = ours

test('no export has the name of one of three, fiber or drei', async () => {
  const others = await Promise.all([
    import('three'),
    import('three/webgpu'),
    import('@react-three/fiber'),
    import('@react-three/drei'),
  ])
  expect(Object.keys(ours).filter((name) => others.some((other) => name in other))).toEqual([])
})

test('OrbitControls turn the camera around the particles', async () => {
  const [ref, controls] = [createRef(), createRef()]
  const view = await mount(
    classic,
    <>
      <OrbitControls ref={controls} enableDamping={false} />
      <ComputeParticles ref={ref} initial={{ position: [2, 0, 0] }}>
        <Sprites size={0.3} color="white" />
      </ComputeParticles>
    </>,
  )
  await ref.current.step()
  expect(view.picture().bounds().x).toBeGreaterThan(140)
  // Half of the canvas's height is half a turn.
  const canvas = view.three.gl.domElement
  await userEvent.dragAndDrop(canvas, canvas, { sourcePosition: { x: 50, y: 100 }, targetPosition: { x: 150, y: 100 } })
  expect(Math.abs(controls.current.getAzimuthalAngle())).toBeCloseTo(Math.PI, 1)
  expect(view.picture().bounds().x).toBeLessThan(60)
})

test('an Environment lights mesh particles as it does a mesh, whenever it arrives', async () => {
  const ref = createRef()
  const [geometry, material] = [new BoxGeometry(), new MeshStandardMaterial({ roughness: 0.8 })]
  const scene = (color) => (
    <>
      {color && (
        <Environment key={color} resolution={16}>
          <Lightformer color={color} position={[0, 0, 2]} scale={20} />
        </Environment>
      )}
      <mesh position={[-1.5, 0, 0]} geometry={geometry} material={material} />
      <ComputeParticles ref={ref} initial={{ position: [1.5, 0, 0] }}>
        <MeshParticles geometry={geometry} material={material} size={1} align="none" />
      </ComputeParticles>
    </>
  )
  const view = await mount(classic, scene())
  await ref.current.step()
  expect(view.picture().lit().length).toBe(0)
  for (const [color, channel] of [
    ['red', 0],
    ['blue', 2],
  ]) {
    await view.render(scene(color))
    view.frame()
    await sleep()
    const { at } = view.picture()
    const [mesh, particle] = [at(57, 100), at(143, 100)]
    expect(mesh[channel]).toBeGreaterThan(150)
    particle.forEach((value, i) => expect(Math.abs(value - mesh[i])).toBeLessThan(20))
  }
})
