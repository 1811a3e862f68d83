import { useMemo } from 'react'
import { Behavior, MeshParticles, SpatialSort, Sprites, useParticleNodes } from 'r3f-compute'
import { InstancedBufferGeometry, PlaneGeometry } from 'three'
import { positionLocal, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { expectClose } from '../harness/numbers.js'

function Heated({ own }) {
  const particle = useParticleNodes()
  const [material, geometry] = useMemo(() => {
    const made = new MeshBasicNodeMaterial()
    made.colorNode = vec3(particle.attribute('heat'), 0, particle.attribute('heat').oneMinus())
    if (own) made.positionNode = positionLocal.mul(particle.alive).add(particle.position)
    return [made, Object.assign(new InstancedBufferGeometry().copy(new PlaneGeometry(0.2, 0.2)), { instanceCount: 3 })]
  }, [particle, own])
  return own ? (
    <mesh geometry={geometry} material={material} />
  ) : (
    <MeshParticles geometry={geometry} material={material} size={1} />
  )
}

onEveryHost((host) => {
  test.each([false, true])(
    "a node material reads the particles, through recompiles; on the app's own mesh: %s",
    async (own) => {
      const initial = { position: [-0.5, 0, 0, 0.5, 0, 0, 0, 0, 0], heat: [1, 0, 1], alive: [1, 1, 0] }
      const system = (sorted) => [
        <Behavior key={0} attributes={{ heat: 'float' }} />,
        <Heated key={1} own={own} />,
        <Sprites key={2} enabled={false} />,
        sorted && <SpatialSort key={3} />,
      ]
      const { sim, picture, update } = await draw(host, { initial }, system(false))
      const colors = () => ((drawn) => [-0.5, 0.5, 0].flatMap((x) => spot(drawn, x)))(picture())
      expectClose(colors(), [255, 0, 0, 0, 0, 255, 0, 0, 0], 1)
      await update(system(true))
      sim.write('heat', [0, 1])
      await sim.step()
      expectClose(colors(), [0, 0, 255, 255, 0, 0, 0, 0, 0], 1)
    },
  )
})
