import type { ReactNode } from 'react'

/** A floor, and lights that cast shadows on it. */
export function Studio({ floor }: { floor: number }): ReactNode {
  return (
    <>
      <hemisphereLight args={['#cfdcff', '#20202c', 0.5]} />
      <directionalLight
        position={[-3, 4, 2.5]}
        intensity={2.2}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.04}
      />
      <mesh position-y={floor} rotation-x={-Math.PI / 2} receiveShadow>
        <circleGeometry args={[3.2, 64]} />
        <meshStandardMaterial color="#3a4060" />
      </mesh>
    </>
  )
}
