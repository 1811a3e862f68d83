// three scales by the ratio of the pointer's distances from the center, which is huge or negative for a drag that begins there.

/** A drag of this many pixels doubles or halves a scale. */
const PIXELS_TO_DOUBLE = 120

interface Point {
  readonly x: number
  readonly y: number
}

/**
 * Returns the scale for a place of the pointer. `axes` is a handle's name, such as `'X'` or `'XYZ'`. One axis or a plane
 * grows away from `center`, and all three grow to the right and upward. All points are in the page's pixels.
 */
export function scaleDrag(start: readonly number[], axes: string, from: Point, center: Point): (to: Point) => number[] {
  const [x, y] = axes === 'XYZ' ? [1, -1] : [from.x - center.x, from.y - center.y]
  const length = Math.hypot(x, y) || 1
  return (to) => {
    const factor = 2 ** (((to.x - from.x) * x + (to.y - from.y) * y) / length / PIXELS_TO_DOUBLE)
    return start.map((part, i) => (axes.includes('XYZ'[i]!) ? Number((part * factor).toPrecision(3)) : part))
  }
}
