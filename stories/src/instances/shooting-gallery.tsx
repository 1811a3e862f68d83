import { useFrame } from '@react-three/fiber'
import type { ThreeEvent } from '@react-three/fiber'
import { useRef } from 'react'
import type { ReactNode } from 'react'
import { ComputeParticles, Drag, Emitter, Gravity, Sprites } from 'r3f-compute'
import type { ParticlesHandle } from 'r3f-compute'
import { MathUtils, Vector3 } from 'three'
import type { Group } from 'three'

const COLORS = ['#ff3d8b', '#ffa53d', '#19c8ff']
const PER_ROW = 6
const WIDTH = 6

function Target({ color, onClick }: { color: string; onClick: (event: ThreeEvent<MouseEvent>) => void }): ReactNode {
  return (
    <group onClick={onClick}>
      {[0.26, 0.18, 0.09].map((radius, ring) => (
        <mesh key={ring} position-z={0.005 * ring}>
          <circleGeometry args={[radius, 32]} />
          <meshLambertMaterial color={ring === 1 ? '#d9dcef' : color} />
        </mesh>
      ))}
    </group>
  )
}

/** Click a target or the wall. It also fires by itself, `shots` times a second. */
export function ShootingGallery({ shots }: { shots: number }): ReactNode {
  const impacts = useRef<ParticlesHandle>(null)
  const targets = useRef<Group>(null)
  const fired = useRef(0)
  const hit = (point: Vector3, color: string): void =>
    void impacts.current?.play({ position: point, values: { sparks: { color } } })
  const onClick = (color: string) => (event: ThreeEvent<MouseEvent>) => {
    event.stopPropagation()
    hit(event.point, color)
  }

  useFrame(() => {
    const time = impacts.current?.time ?? 0
    const all = targets.current!.children
    all.forEach((target, i) => {
      const row = Math.floor(i / PER_ROW)
      const along = (i / PER_ROW + 0.05 * time * (row === 1 ? -1.4 : 1) + 0.08 * row) * WIDTH
      target.position.set(MathUtils.euclideanModulo(along, WIDTH) - WIDTH / 2, 0.85 * (row - 1), 0)
    })
    const due = Math.floor(time * shots)
    if (due === fired.current) return
    fired.current = due
    const i = (7 * due) % all.length
    hit(all[i]!.getWorldPosition(new Vector3()), COLORS[Math.floor(i / PER_ROW)]!)
  })

  return (
    <>
      <ambientLight intensity={0.5} />
      <pointLight position={[0, 1.5, 2.5]} intensity={14} />
      <mesh position-z={-0.2} onClick={onClick('#ffe2b8')}>
        <planeGeometry args={[WIDTH + 0.8, 3]} />
        <meshLambertMaterial color="#2a2d47" />
      </mesh>
      <group ref={targets}>
        {COLORS.flatMap((color) =>
          Array.from({ length: PER_ROW }, (_, i) => <Target key={color + i} color={color} onClick={onClick(color)} />),
        )}
      </group>
      <ComputeParticles ref={impacts} instanced count={320}>
        <Emitter
          name="sparks"
          share={15}
          bursts={[{ count: 300 }]}
          direction={[0, 0.2, 1]}
          spread={1.4}
          speed={[0.6, 3.2]}
          lifetime={[0.4, 1.4]}
        />
        <Emitter name="flash" bursts={[{ count: 6 }]} position-z={0.05} speed={0.2} lifetime={[0.1, 0.25]} />
        <Gravity where={{ emitter: 'sparks' }} acceleration={[0, -3, 0]} />
        <Drag coefficient={2} />
        <Sprites where={{ emitter: 'sparks' }} size={0.014} stretch={0.04} color="white" fade={0.6} />
        <Sprites
          where={{ emitter: 'flash' }}
          size={{ stops: [0.3, 0.7] }}
          softness={1}
          color="#ffe2b8"
          opacity={0.4}
          fade={1}
        />
      </ComputeParticles>
    </>
  )
}
