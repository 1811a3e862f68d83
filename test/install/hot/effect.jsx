import { Behavior, ComputeParticles } from 'r3f-compute'
import { Wind } from './wind.jsx'

export function Effect({ onReady }) {
  return (
    <ComputeParticles initial={{ position: [0, 0, 0] }} timeStep={1} paused visible={false} onReady={onReady}>
      <Wind strength={2} />
      <Behavior force={({ particle }) => void particle.acceleration.z.addAssign(1)} />
    </ComputeParticles>
  )
}
