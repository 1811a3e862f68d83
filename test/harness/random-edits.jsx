// A seeded story of mounts, reorders, edits and removals, which every host can play.
import * as library from 'r3f-compute'
import { puppet } from './puppet.js'

const vector = (extent) => (random) => [0, 1, 2].map(() => (2 * random() - 1) * extent)
const between = (least, most) => (random) => least + random() * (most - least)
const oneOf =
  (...options) =>
  (random) =>
    options[Math.floor(random() * options.length)]

function ignore() {}

/** Among the first ids, which every count but the two smallest has. */
const CHAIN = [0, 1, 1, 2, 2, 3, 3, 9]
const { root: PUPPET } = puppet()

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
  Collider: {
    shape: oneOf('plane', 'sphere', 'box', 'capsule'),
    position: vector(1),
    bounce: between(0, 1),
    onHit: oneOf(null, null, ignore),
    onImpulse: oneOf(null, null, ignore),
  },
  Emitter: {
    shape: oneOf('point', 'sphere', 'box', 'ring', { mesh: PUPPET, live: true }),
    position: vector(1),
    rate: oneOf(null, 0, 900),
    lifetime: oneOf(0.105, [0.05, 1], Infinity),
    share: oneOf(1, 3),
  },
  SpatialSort: { by: oneOf('cell', 'speed'), deterministic: oneOf(true, false) },
  Flock: { radius: between(0, 0.4) },
  NeighborCount: { radius: between(0, 0.4) },
  NBody: { strength: between(0, 0.003), softening: between(0.2, 0.5), theta: oneOf(0, 0, 0.05) },
  ParticleLife: { radius: between(0.1, 0.4) },
  ParticleCollisions: { radius: between(0, 0.04), substeps: oneOf(1, 2) },
  Target: {
    shapes: oneOf([{ mesh: PUPPET, live: true }], [{ points: PUPPET.children[0].geometry }]),
    stiffness: between(0, 50),
  },
  Springs: { links: oneOf(CHAIN), stiffness: between(0, 50), restLength: between(0, 1), substeps: oneOf(1, 2) },
  Pin: { ids: oneOf([0], [2, 5]), position: vector(1) },
  LinkLines: { links: oneOf(CHAIN) },
  Liquid: { radius: between(0.01, 0.04), substeps: oneOf(1, 2) },
  Sprites: { size: oneOf(0.1, [0.1, 0.2]), blending: oneOf('additive', 'normal'), sort: oneOf(true, false) },
  Glow: { color: oneOf('red', ['red', 'blue']) },
  ParticleTrails: { length: oneOf(2, 5) },
}
const MOST_MODULES = 5
const NAMES_IDS = ['Springs', 'Pin', 'LinkLines']

function propsOf(kind, random) {
  const chosen = Object.entries(KINDS[kind]).filter(() => random() < 0.7)
  const takesWhere = kind !== 'Emitter' && kind !== 'SpatialSort'
  return {
    ...Object.fromEntries(chosen.map(([key, pick]) => [key, pick(random)])),
    enabled: random() < 0.9,
    where: takesWhere && random() < 0.15 ? { id: { max: 20 } } : null,
  }
}

/** For each turn, the settings and the children. */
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
    const fitting = modules.filter(({ kind }) => count > 9 || !NAMES_IDS.includes(kind))
    const children = fitting.map(({ kind, key, props }) => {
      const Module = Reflect.get(library, kind)
      return <Module key={key} {...props} />
    })
    const settings = { count, dimensions: oneOf(3, 3, 2)(random), seekable: seed % 2 === 0 }
    const story = JSON.stringify({ settings, modules }, (key, value) =>
      key === 'mesh' || key === 'points' ? key : value,
    )
    return { settings, children, story }
  })
}
