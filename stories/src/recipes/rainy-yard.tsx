import { useThree } from '@react-three/fiber'
import { useEffect, useMemo } from 'react'
import type { ReactNode } from 'react'
import { Collider, ComputeParticles, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import { BoxGeometry, Color, Group, Mesh, MeshStandardMaterial, PlaneGeometry, type ShaderMaterial } from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { reflector } from 'three/tsl'
import { MeshBasicNodeMaterial, WebGPURenderer } from 'three/webgpu'
import { brightness, budget } from '../budget.js'
import { Bloom } from './bloom.js'

type Triple = [number, number, number]

const REFLECTANCE = 0.22

/** Stairs up to a landing under a thin roof. The floor is one sheet, which only the collider sees. */
function createLevel(): Group {
  const stone = new MeshStandardMaterial({ color: '#7d8499', roughness: 0.7 })
  const box = (size: Triple, place: Triple, tilt = 0): Mesh => {
    const mesh = new Mesh(new BoxGeometry(...size), stone).rotateZ(tilt)
    mesh.position.set(...place)
    return mesh
  }
  const steps = Array.from({ length: 6 }, (_, i) => box([0.36, 0.2 * (i + 1), 1.8], [0.7 - 0.36 * i, 0.1 * (i + 1), 0]))
  const posts = [-2.6, -1.4].flatMap((x) =>
    [-0.82, 0.82].map((z) => box([0.07, 1.2 + 0.18 * -x, 0.07], [x, 1.8 - 0.09 * x, z])),
  )
  const floor = new Mesh(new PlaneGeometry(40, 40).rotateX(-Math.PI / 2), new MeshStandardMaterial({ visible: false }))
  return new Group().add(
    ...steps,
    ...posts,
    floor,
    box([1.4, 1.2, 1.8], [-1.98, 0.6, 0]),
    box([2.2, 0.03, 2.3], [-1.9, 2.75, 0], -0.18),
  )
}

function WetFloor(): ReactNode {
  const isNodeRenderer = useThree(({ gl }) => gl instanceof WebGPURenderer)
  const { mirror, resource } = useMemo(() => {
    const geometry = new PlaneGeometry(40, 40)
    if (!isNodeRenderer) {
      const classic = new Reflector(geometry, {
        color: new Color().setScalar(REFLECTANCE),
        textureWidth: 1024,
        textureHeight: 1024,
        multisample: 0,
      })
      // Its own overlay blend would make the sparks brighter than they are.
      const shader = classic.material as ShaderMaterial
      shader.fragmentShader = shader.fragmentShader.replace('blendOverlay( base.rgb, color )', 'base.rgb * color')
      return { mirror: classic, resource: classic }
    }
    const reflection = reflector()
    const material = new MeshBasicNodeMaterial({ colorNode: reflection.mul(REFLECTANCE) })
    return { mirror: new Mesh(geometry, material).add(reflection.target), resource: reflection }
  }, [isNodeRenderer])
  useEffect(() => () => resource.dispose(), [resource])
  return <primitive object={mirror} rotation-x={-Math.PI / 2} />
}

/** Two simulations name one level, and share its build. */
export function RainyYard({ wind, bloom }: { wind: number; bloom: number }): ReactNode {
  const level = useMemo(() => createLevel(), [])
  return (
    <>
      <hemisphereLight args={['#6f86c9', '#0b0d18', 3.2]} />
      <pointLight position={[-1.3, 1.9, 0.3]} color="#ff9440" intensity={3} />
      <primitive object={level} />
      <WetFloor />
      <ComputeParticles count={budget(32_000)} prewarm={1}>
        <Emitter
          name="rain"
          shape="box"
          size={[9, 0, 6]}
          position-y={5}
          direction={[wind, -1, 0]}
          spread={0.02}
          speed={[7, 9]}
          lifetime={0.8}
        >
          <Emitter name="splash" on="collision" count={2} speed={[0.3, 1.1]} spread={1.1} lifetime={[0.1, 0.25]} />
        </Emitter>
        <Gravity />
        <Collider where={{ emitter: 'rain' }} shape="mesh" mesh={level} kill />
        <Sprites size={0.007} stretch={0.02} color="#8fb4ff" opacity={brightness(0.3)} fade={0} />
      </ComputeParticles>
      <ComputeParticles count={budget(2400)} prewarm={2}>
        <Emitter
          position={[-1.7, 1.6, 0.1]}
          direction={[1, 0.45, 0.1]}
          spread={0.35}
          speed={[1.2, 3.6]}
          lifetime={[1.2, 3]}
        />
        <Gravity />
        <Drag coefficient={0.15} />
        <Collider shape="mesh" mesh={level} bounce={[0.35, 0.65]} friction={0.08} />
        <Sprites
          size={0.01}
          stretch={0.022}
          color={[
            [2.3, 1.5, 0.6],
            [2.1, 0.85, 0.2],
            [1.1, 0.25, 0.05],
          ]}
          opacity={brightness(0.6)}
        />
      </ComputeParticles>
      <Bloom strength={bloom} />
    </>
  )
}
