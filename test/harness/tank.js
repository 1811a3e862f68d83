export const SPACING = 0.04

/** A block of particles at rest, from the origin, and a box of so many spacings with its corner there. */
export const block = ([x, y, z]) =>
  Array.from({ length: x * y * z }, (_, i) =>
    [i % x, Math.floor(i / x) % y, Math.floor(i / x / y)].map((part) => (part + 0.5) * SPACING),
  ).flat()
export const tank = (sides) => ({
  size: sides.map((side) => side * SPACING),
  position: sides.map((side) => (side * SPACING) / 2),
})
export const along = (position, axis) => position.filter((_value, i) => i % 3 === axis)
