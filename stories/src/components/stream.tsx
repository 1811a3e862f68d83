import type { ReactNode } from 'react'
import { ComputeParticles, Emitter } from 'r3f-compute'
import { budget } from '../budget.js'

/** A stream from the left, for a force to act on. */
export function Stream({ children }: { children: ReactNode }): ReactNode {
  return (
    <ComputeParticles count={budget(100_000)} prewarm={4}>
      <Emitter
        shape="box"
        size={[0, 0.15, 0.8]}
        position={[-3, 0.9, 0]}
        direction={[1, 0, 0]}
        spread={0.04}
        speed={[1.1, 1.5]}
        lifetime={[5, 6]}
      />
      {children}
    </ComputeParticles>
  )
}
