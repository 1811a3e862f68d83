import { useLayoutEffect, useMemo, useRef } from 'react'
import type { ReactNode } from 'react'
import { ComputeParticles, CurlNoise, Drag, Emitter, Gravity, ParticleInstance, Sprites } from 'r3f-compute'
import { Matrix4 } from 'three'
import type { InstancedMesh } from 'three'
import { brightness, budget } from '../budget.js'

const COLUMNS = 20
const FLAME_HEIGHT = 1.1
const SPIRIT_FIRE = { flame: { color: ['#9fe8ff', '#2a7bff', '#2b1fb3'] } }

/** In rows on both sides of an aisle. */
function spotOf(i: number): [number, number, number] {
  const column = (i % COLUMNS) - (COLUMNS - 1) / 2
  return [1.5 * column + 0.6 * Math.sign(column), FLAME_HEIGHT, -1.8 * Math.floor(i / COLUMNS)]
}

function Posts({ spots }: { spots: readonly (readonly [number, number, number])[] }): ReactNode {
  const posts = useRef<InstancedMesh>(null)
  useLayoutEffect(() => {
    spots.forEach(([x, y, z], i) => posts.current!.setMatrixAt(i, new Matrix4().setPosition(x, y / 2 - 0.03, z)))
    posts.current!.instanceMatrix.needsUpdate = true
  }, [spots])
  return (
    <instancedMesh key={spots.length} ref={posts} args={[undefined, undefined, spots.length]} frustumCulled={false}>
      <cylinderGeometry args={[0.075, 0.025, FLAME_HEIGHT, 6]} />
      <meshLambertMaterial color="#7a6456" />
    </instancedMesh>
  )
}

export function TorchHall({ torches, draft }: { torches: number; draft: number }): ReactNode {
  const spots = useMemo(() => Array.from({ length: torches }, (_, i) => spotOf(i)), [torches])
  return (
    <>
      <fog attach="fog" args={['#05060c', 6, 75]} />
      <hemisphereLight args={['#ff9a55', '#3a3050', 2.6]} />
      <mesh rotation-x={-Math.PI / 2} position-z={-40}>
        <planeGeometry args={[200, 200]} />
        <meshLambertMaterial color="#322c38" />
      </mesh>
      <Posts spots={spots} />
      <ComputeParticles instanced count={budget(400)} prewarm={1}>
        <Emitter shape="disc" radius={0.07} lifetime={[0.35, 0.9]} speed={[0.1, 0.35]} spread={0.3} />
        <Gravity acceleration={[draft, 1.9, 0]} />
        <CurlNoise strength={0.8} frequency={3} speed={1} />
        <Drag coefficient={1} />
        <Sprites
          name="flame"
          softness={1}
          size={{ stops: [0.15, 0.17, 0.1, 0.02] }}
          color={['#ffc46b', '#ff5a0a', '#b3121f']}
          opacity={brightness(0.07)}
        />
        {spots.map((position, i) => (
          <ParticleInstance key={i} position={position} values={i % 13 === 9 ? SPIRIT_FIRE : undefined} />
        ))}
      </ComputeParticles>
    </>
  )
}
