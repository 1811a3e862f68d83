// The same preset, or the same JSX and seed, gives the same numbers in every release. `RECORD=1` records a new scene.
import { createRef, Suspense } from 'react'
import * as library from 'r3f-compute'
import { BoxGeometry, DataTexture, FloatType, RGBAFormat } from 'three'
import { expect, inject, test } from 'vitest'
import { commands } from 'vitest/browser'
import { cells } from '../harness/field.jsx'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'
import { quadrants } from '../harness/picture.js'

const STEPS = 30
/** About this many elements of each attribute are kept. */
const SAMPLES = 16

const node = (type, props = {}, ...children) => ({ type, props, children })
const particles = (...args) => node('ComputeParticles', ...args)
const field = (...args) => node('ComputeField', ...args)
const sorted = node('SpatialSort', { deterministic: true })
const cloud = (count, extent) => ({
  initial: { position: scatter(3 * count, extent), velocity: scatter(3 * count, 1, 7) },
})
const flow = Object.assign(new DataTexture(scatter(16, 1), 2, 2, RGBAFormat, FloatType), { needsUpdate: true })
const solid = { radius: 0.1, size: 0.2, length: 0.1, resolution: 8, mesh: new BoxGeometry(0.2, 0.2, 0.2) }
const smoke = (size) =>
  field(
    { size, timeStep: 0.05 },
    node('Smoke', { buoyancy: 10, viscosity: 0.001, iterations: 8 }),
    node('Nozzle', { position: [0, -1, 0], radius: 1, strength: 2 }),
    node('Collider', { shape: 'sphere', position: [1.5, 1.5, 0] }),
  )

const FAMILIES = {
  forces: particles(
    cloud(30, 0.7),
    node('Gravity', { acceleration: [0, -2, 0] }),
    node('Attractor', { position: [0.3, 0, 0], strength: [1, 2] }),
    node('Vortex', { strength: 1 }),
    node('Drag', { coefficient: 1 }),
    node('SpeedLimit', { max: 1 }),
    node('Boundary', { size: 1.6, bounce: 0.5 }),
  ),
  'noise and vector fields': particles(
    { count: 30, seed: 5 },
    node('VectorField', { texture: flow, where: { id: { max: 15 } } }),
    node('CurlNoise'),
  ),
  'emitters and sub-emitters': particles(
    { count: 400 },
    node(
      'Emitter',
      { name: 'drops', shape: 'disc', position: [0, 0.5, 0], direction: [0, -1, 0], speed: 3, rate: 200 },
      node('Emitter', { on: 'collision', count: 4, speed: 1, lifetime: 9 }),
    ),
    node('Collider', { position: [0, -0.5, 0], kill: true, where: { emitter: 'drops' } }),
  ),
  'emitter shapes': particles(
    { count: 120 },
    ...['sphere', 'box', 'cone', 'ring', 'line'].map((shape) => node('Emitter', { shape, rate: 60, normalSpeed: 1 })),
  ),
  colliders: particles(
    cloud(60, 0.3),
    ...['sphere', 'box', 'capsule', 'mesh'].map((shape, i) =>
      node('Collider', { ...solid, shape, position: [0.4 * i - 0.6, 0, 0] }),
    ),
  ),
  shapes: particles(
    { count: 100 },
    node('Target', {
      shapes: [{ image: quadrants(['red', 'lime', 'blue', 'transparent']) }, solid.mesh],
      progress: 0.4,
    }),
  ),
  neighbors: particles(
    cloud(200, 0.6),
    node('Flock', { radius: 0.2 }),
    node('ParticleLife'),
    node('NeighborCount', { radius: 0.2 }),
    sorted,
  ),
  'all pairs': particles(cloud(300, 0.8), node('NBody', { strength: 1e-3 }), sorted),
  grains: particles(cloud(100, 0.2), node('ParticleCollisions', { radius: 0.04, substeps: 2 }), sorted),
  liquid: particles(
    { initial: { position: cells(125, (i) => [1, 5, 25].map((n) => 0.04 * ((Math.floor(i / n) % 5) - 2))).flat() } },
    node('Gravity'),
    node('Liquid', { depth: 0.3 }),
    node('Boundary', { size: 0.2 }),
    sorted,
  ),
  rope: particles({}, node('Rope', { to: [1, 0, 0], segments: 8, substeps: 2 })),
  'reaction-diffusion': field({ size: 24, edges: 'wrap', seed: 3 }, node('ReactionDiffusion')),
  waves: field({ size: [40, 10] }, node('Waves'), node('Nozzle', { position: [1, 0, 0] })),
  'smoke in 2D': smoke([16, 16]),
  'smoke in 3D': smoke([8, 8, 8]),
}

function elementOf({ type, props, children }, key, extra) {
  const Component = Reflect.get(library, type)
  return (
    <Component key={key} {...props} {...extra}>
      {children.length > 0 ? children.map((child, i) => elementOf(child, i)) : undefined}
    </Component>
  )
}

const hasMatter = (preset) => JSON.stringify(preset).includes('"Matter"')

/** Many substeps or passes would take long, and let rounding grow. */
const isInvolved = (preset) => /"(Matter|Cloth|Rope|NBody)"/.test(JSON.stringify(preset))

/** A gallery piece, small enough for a software GPU. */
function pieceOf(preset, extra) {
  const hasNeighbors = /"(Flock|Liquid)"/.test(JSON.stringify(preset))
  return (
    <library.Preset
      preset={{ ...preset, children: [...preset.children, ...(hasNeighbors ? [sorted] : [])] }}
      assets={{ 'logo.svg': '/logo.svg', 'rocket.glb': '/rocket.glb' }}
      {...(preset.type === 'ComputeField' ? { size: 24 } : { count: hasMatter(preset) ? 600 : 2500 })}
      prewarm={0}
      {...extra}
    />
  )
}

const GALLERY = import.meta.glob('../../apps/playground/src/gallery/*.json', { eager: true, import: 'default' })
const SCENES = [
  ...Object.entries(FAMILIES).map(([name, tree]) => [name, (extra) => elementOf(tree, 0, extra)]),
  ...Object.entries(GALLERY).map(([path, preset]) => [
    /\w+(?=\.json)/.exec(path)[0],
    (extra) => pieceOf(preset, extra),
    isInvolved(preset) ? 3 : STEPS,
  ]),
]

async function sample(simulation) {
  const own = simulation.store.getState().modules.flatMap(({ definition }) => Object.keys(definition.attributes))
  const isField = simulation.type === 'ComputeField'
  const alive = isField ? null : await simulation.read('alive')
  const length = alive?.length ?? simulation.store.getState().settings.size
  const count = isField ? (Array.isArray(length) ? length.reduce((a, b) => a * b) : length ** 2) : length
  const living = cells(count, (id) => id).filter((id) => alive?.[id] !== 0)
  const ids = living.filter((_, i) => i % Math.ceil(living.length / SAMPLES) === 0)
  const result = { alive: [living.length] }
  for (const name of new Set([...(isField ? [] : ['position', 'velocity', 'age', 'color']), ...own])) {
    const values = await simulation.read(name)
    const size = values.length / count
    result[name] = ids.flatMap((id) =>
      Array.from(values.subarray(id * size, (id + 1) * size), (value) => Number(value.toPrecision(9))),
    )
  }
  return result
}

onEveryHost((host) => {
  test.each(SCENES)('%s', async (name, create, steps = STEPS) => {
    const ref = createRef()
    await mount(host, <Suspense>{create({ ref, visible: false })}</Suspense>)
    await expect.poll(() => ref.current).toBeTruthy()
    await ref.current.step(steps)
    const actual = await sample(ref.current)
    const file = `fixtures/recorded/${name.replaceAll(' ', '-')}.${host.backend}.json`
    if (inject('records')) await commands.readFile(file).catch(() => commands.writeFile(file, JSON.stringify(actual)))
    const recorded = JSON.parse(await commands.readFile(file))
    expect(Object.keys(actual)).toEqual(expect.arrayContaining(Object.keys(recorded)))
    expect(recorded.alive[0]).toBeGreaterThan(0)
    for (const key of Object.keys(recorded)) expectClose(actual[key], recorded[key], 1e-5)
  })
}, THREE_HOSTS)
