import type { PieceView } from 'r3f-compute/core'

/** What a piece has where its view says nothing. */
export const DEFAULT_VIEW = {
  camera: { position: [0, 2, 6.4], target: [0, 0, 0] },
  background: '#05060c',
  bloom: 0,
} as const satisfies Required<PieceView>
