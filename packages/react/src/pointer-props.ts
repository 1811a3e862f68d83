import type { ThreeEvent } from '@react-three/fiber'
import type { InstanceObject } from 'r3f-compute/core'

/** Fiber's event. One for a particle has its id, and `point` is its position in the world. */
export type ParticleEvent<Native = PointerEvent> = ThreeEvent<Native> & {
  readonly particleId?: number
  /** The one that `particleId` counts in, if there are instances. */
  readonly instance?: InstanceObject
}

type Handlers<Name extends string, Native> = { [Key in Name]?: (event: ParticleEvent<Native>) => void }

export interface ParticlePointerProps
  extends
    Handlers<'onClick' | 'onDoubleClick' | 'onContextMenu', MouseEvent>,
    Handlers<`onPointer${'Move' | 'Over' | 'Out' | 'Enter' | 'Leave' | 'Down' | 'Up'}`, PointerEvent> {
  onPointerMissed?: (event: MouseEvent) => void
  /** With it, pointer events also fire for the particle within this many world units of the pointer's ray, a frame or two late. */
  pickRadius?: number
}
