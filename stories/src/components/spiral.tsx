import type { ReactNode } from 'react'
import { Attractor, ComputeParticles, Emitter, Sprites } from 'r3f-compute'
import { brightness, budget } from '../budget.js'

/** Five streams in orbit, for any module to act on. */
export function Spiral({ children }: { children: ReactNode }): ReactNode {
  return (
    <ComputeParticles count={budget(150_000)} prewarm={4} rotation-x={0.7}>
      {[0, 1, 2, 3, 4].map((arm) => (
        <group key={arm} rotation-y={(arm * 2 * Math.PI) / 5}>
          <Emitter position={[2, 0, 0]} direction={[0, 0, -1]} speed={[1.4, 2]} spread={0.06} lifetime={[3, 5]} />
        </group>
      ))}
      <Attractor strength={1.6} falloff="constant" />
      {children}
      <Sprites size={0.01} color={['#19c8ff', '#7a4dff', '#ff3d8b', '#ffa53d']} opacity={brightness(0.25)} />
    </ComputeParticles>
  )
}
