import { scatter } from './numbers.js'

/** A Plummer sphere of radius 1, without its farthest thousandth. */
export function plummer(count) {
  const unit = scatter(3 * count, 1, 7)
  return Float32Array.from(
    Array.from({ length: count }, (_, i) => {
      const [radius, z, turn] = [
        ((0.4995 * (unit[3 * i] + 1)) ** (-2 / 3) - 1) ** -0.5,
        unit[3 * i + 1],
        Math.PI * unit[3 * i + 2],
      ]
      const ring = radius * Math.sqrt(1 - z * z)
      return [ring * Math.cos(turn), ring * Math.sin(turn), radius * z]
    }).flat(),
  )
}

/** The errors of some accelerations, as parts of the exact ones for G = 1, in rising order. */
export function errorsOf(found, position, ids, { softening = 0.01, massOf = () => 1 } = {}) {
  const errorAt = (id) => {
    const exact = [0, 0, 0]
    for (let other = 0; other < position.length / 3; other++) {
      if (massOf(other) === 0) continue
      const offset = [0, 1, 2].map((axis) => position[3 * other + axis] - position[3 * id + axis])
      const pull = massOf(other) / (offset[0] ** 2 + offset[1] ** 2 + offset[2] ** 2 + softening ** 2) ** 1.5
      offset.forEach((part, axis) => (exact[axis] += part * pull))
    }
    const error = Math.hypot(...exact.map((part, axis) => part - found[3 * id + axis])) / Math.hypot(...exact)
    return Number.isNaN(error) ? Infinity : error
  }
  return ids.map(errorAt).toSorted((a, b) => a - b)
}
