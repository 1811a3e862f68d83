import { type RapierRigidBody, RigidBody } from '@react-three/rapier'
import type { ReactNode, RefObject } from 'react'
import { Collider, type Impulse } from 'r3f-compute'
import { BoxGeometry, CylinderGeometry } from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const paddles = [0, 1, 2, 3].map((i) => new BoxGeometry(2.2, 0.05, 0.8).rotateZ((i * Math.PI) / 4))
const wheel = mergeGeometries([...paddles, new CylinderGeometry(0.3, 0.3, 0.9).rotateX(Math.PI / 2)])

/** Rapier turns the body, and the collider in it. Put it inside `<Physics>` and `<ComputeParticles>`. */
export function Wheel({ body, damping }: { body: RefObject<RapierRigidBody | null>; damping: number }): ReactNode {
  // The collider stands at the body's center of mass, which is what `angular` is about.
  const push = ({ linear, angular }: Impulse): void => {
    body.current?.applyImpulse(linear, true)
    body.current?.applyTorqueImpulse(angular, true)
  }
  return (
    <RigidBody
      ref={body}
      colliders="cuboid"
      density={3000}
      angularDamping={damping}
      lockTranslations
      enabledRotations={[false, false, true]}
    >
      <mesh geometry={wheel}>
        <meshStandardMaterial color="#c98f52" roughness={0.6} />
      </mesh>
      <Collider shape="mesh" mesh={wheel} margin={0.01} bounce={0.15} friction={0.1} onImpulse={push} />
    </RigidBody>
  )
}
