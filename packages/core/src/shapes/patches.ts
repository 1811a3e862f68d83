import type { Vector3 } from 'three/webgpu'

export interface PatchPoint {
  readonly position: Vector3
  readonly normal: Vector3
  /** In sRGB, as 0xrrggbb. */
  color: number
}

/** Pieces that a shape is made of, such as pixels or triangles. */
export interface Patches {
  readonly count: number
  /** Is called before `place`, for the same piece. */
  area(nth: number): number
  /** `u` and `v` are from 0 to 1. Returns how opaque the shape is there. */
  place(nth: number, u: number, v: number, point: PatchPoint): number
}
