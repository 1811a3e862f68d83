const SIDE = 24
const ids = Array.from({ length: SIDE * SIDE }, (_, id) => id)

/** A level square of particles, each tied to the next in both directions. */
export const NET = {
  initial: {
    position: ids.flatMap((id) => [
      (3 * (id % SIDE)) / (SIDE - 1) - 1.5,
      0.6,
      (3 * Math.floor(id / SIDE)) / (SIDE - 1) - 1.5,
    ]),
  },
  links: ids.flatMap((id) => [...(id % SIDE > 0 ? [id - 1, id] : []), ...(id >= SIDE ? [id - SIDE, id] : [])]),
  corners: [0, SIDE - 1, SIDE * (SIDE - 1), SIDE * SIDE - 1],
}
