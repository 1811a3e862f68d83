// A seeded story of mounts, reorders, edits and removals, which every host can play.
import * as library from 'r3f-compute'

const vector = (extent) => (random) => [0, 1, 2].map(() => (2 * random() - 1) * extent)
const between = (least, most) => (random) => least + random() * (most - least)
const oneOf =
  (...options) =>
  (random) =>
    options[Math.floor(random() * options.length)]

const falloff = {
  position: vector(1),
  rotation: vector(3),
  strength: oneOf(-3, 0, 2, [1, 4]),
  softening: between(0.2, 1),
  falloff: oneOf('inverse-square', 'constant', 'linear'),
}

/** Each kind of module, with what its props may be. */
const KINDS = {
  Attractor: falloff,
  Vortex: falloff,
  Gravity: { acceleration: vector(10) },
  Drag: { coefficient: between(0, 4) },
  CurlNoise: { strength: between(0, 3), frequency: between(0, 2) },
  SpeedLimit: { max: between(0.1, 3) },
  Boundary: {
    size: between(1, 3),
    mode: oneOf('bounce', 'wrap', 'kill'),
    rotation: vector(1),
    friction: between(0, 1),
  },
  Collider: { shape: oneOf('plane', 'sphere', 'box', 'capsule'), position: vector(1), bounce: between(0, 1) },
  Emitter: {
    shape: oneOf('point', 'sphere', 'box', 'ring'),
    position: vector(1),
    rate: oneOf(null, 0, 900),
    lifetime: oneOf(0.105, [0.05, 1], Infinity),
    share: oneOf(1, 3),
  },
  SpatialSort: { by: oneOf('cell', 'speed'), deterministic: oneOf(true, false) },
  Flock: { radius: between(0, 0.4) },
  NeighborCount: { radius: between(0, 0.4) },
  NBody: { strength: between(0, 0.003), softening: between(0.2, 0.5) },
  ParticleLife: { radius: between(0.1, 0.4) },
  ParticleCollisions: { radius: between(0, 0.04), substeps: oneOf(1, 2) },
  Sprites: { size: oneOf(0.1, [0.1, 0.2]), blending: oneOf('additive', 'normal'), sort: oneOf(true, false) },
  Glow: { color: oneOf('red', ['red', 'blue']) },
  ParticleTrails: { length: oneOf(2, 5) },
}
const MOST_MODULES = 5

function propsOf(kind, random) {
  const chosen = Object.entries(KINDS[kind]).filter(() => random() < 0.7)
  const takesWhere = kind !== 'Emitter' && kind !== 'SpatialSort'
  return {
    ...Object.fromEntries(chosen.map(([key, pick]) => [key, pick(random)])),
    enabled: random() < 0.9,
    where: takesWhere && random() < 0.15 ? { id: { max: 20 } } : null,
  }
}

/** For each turn, the count and the children. */
export function randomEdits(seed, turns) {
  let state = seed * 7919 + 1
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32
  }
  const modules = []
  let [count, keys] = [64, 0]
  const anyPlace = (extra = 0) => Math.floor(random() * (modules.length + extra))
  const add = () => {
    const isFree = (kind) => kind !== 'SpatialSort' || modules.every((module) => module.kind !== kind)
    const kind = oneOf(...Object.keys(KINDS).filter(isFree))(random)
    if (modules.length === MOST_MODULES) remove()
    modules.splice(anyPlace(1), 0, { kind, key: keys++, props: propsOf(kind, random) })
  }
  const remove = () => modules.splice(anyPlace(), 1)
  const reorder = () => modules.splice(anyPlace(), 0, ...remove())
  const edit = () => modules.slice(anyPlace()).forEach((module) => (module.props = propsOf(module.kind, random)))
  const resize = () => (count = oneOf(0, 1, 33, 64, 64, 129, 129)(random))

  return Array.from({ length: turns }, () => {
    for (let i = 0; i < 3; i++) oneOf(add, add, add, remove, reorder, edit, edit, resize)(random)()
    const children = modules.map(({ kind, key, props }) => {
      const Module = Reflect.get(library, kind)
      return <Module key={key} {...props} />
    })
    const story = JSON.stringify({ count, modules })
    return { count, children, story }
  })
}
