export const range = (length) => Array.from({ length }, (_, i) => i)

/** Links from each of so many particles to the next. */
export const chainOf = (count) => range(count - 1).flatMap((i) => [i, i + 1])

export const pointOf = (flat, id) => Array.from(flat.slice(3 * id, 3 * id + 3))

export const distanceIn = (flat, a, b) => Math.hypot(...pointOf(flat, a).map((part, axis) => part - flat[3 * b + axis]))
