import type { ReactNode } from 'react'
import { ComputeField, Nozzle, Smoke } from 'r3f-compute'
import { headStart, sideOf } from '../budget.js'

/** Rising smoke, for any module to act on. */
export function Plume({ children }: { children: ReactNode }): ReactNode {
  return (
    <ComputeField size={sideOf(256)} prewarm={headStart(3)}>
      <Smoke dissipation={0.08} />
      <Nozzle position={[0, -1.7, 0]} radius={0.3} strength={2} />
      {children}
    </ComputeField>
  )
}
