// What a preset would ask of a computer, from its values and its modules' definitions alone. Nothing is traced or allocated.
import type { BufferGeometry } from 'three/webgpu'
import { FIELD_SETTINGS } from '../../fields/settings.js'
import type { BackendName } from '../../gpu/renderer.js'
import { MAX_REPEATS } from '../../module/counts.js'
import { schemaOf } from '../../module/schema.js'
import type { ModuleDefinition } from '../../module/definition.js'
import type { Pace } from '../../module/stage-types.js'
import { DEFAULT_COUNT, PARTICLE_SETTINGS } from '../../particles/settings.js'
import { CLOUD_POINTS, FLOATS_PER_POINT } from '../../shapes/point-cloud.js'
import { sizeOf, typeOf } from '../../state/attributes.js'
import { megabytes } from '../assets/files.js'
import type { ResolvedNode } from '../format.js'

/** Rough figures for a laptop with an integrated GPU. */
export interface Cost {
  /** Compiling, baking shapes and the prewarm. */
  readonly startSeconds: number
  readonly frameSeconds: number
  readonly bytes: number
  /** A phrase for each of the three that is past its limit. */
  readonly excesses: readonly string[]
}

const LIMITS = { startSeconds: 4, frameSeconds: 0.25, bytes: 2 ** 29 }

/** The GPU's are the benchmark's times, at a sixtieth of its card's speed. */
const SECONDS = {
  pass: 2e-5,
  element: 5e-10,
  neighbor: 7e-10,
  pair: 3.5e-11,
  quad: 1e-8,
  compile: 0.02,
  shape: 0.15,
  character: 2e-5,
  solidCell: 2e-6,
}
/** Position, velocity, age and color; and a shape's points, on the CPU and on the GPU. */
const BYTES = { particle: 64, shape: 2 * CLOUD_POINTS * FLOATS_PER_POINT * 4, vector: 16 }
const SORT_PASSES = 6
/** A transfer to the grid and back takes as long as so many. */
const GRID_PASSES = 30
/** A tree's build, the nodes that a walk visits at a theta of 1, and the time for each. */
const TREE = { passes: 60, nodes: 550, seconds: 2e-10 }
/** Particles are taken to fill a ball of this radius, and to have no fewer neighbors than this. */
const [CLOUD_RADIUS, MIN_NEIGHBORS] = [2, 30]

type Values = Readonly<Record<string, unknown>>
interface Module {
  readonly definition: ModuleDefinition
  readonly values: Values
}

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)
const largest = (value: unknown): number => Math.max(0, ...[value].flat().filter((each) => typeof each === 'number'))

function modulesIn({ definition, props, children }: ResolvedNode): Module[] {
  const below = children.flatMap(modulesIn)
  if (!definition) return below
  const values = Object.entries(schemaOf(definition)).map(([key, spec]) => [
    key,
    props[key] === undefined ? spec.default : spec.parse(props[key]),
  ])
  return [{ definition, values: Object.fromEntries(values) }, ...below]
}

/** A formula that fails is the simulation's to report. */
function repeats(formula: () => number | undefined): number {
  try {
    return Math.min(MAX_REPEATS, Math.ceil(formula() ?? 1)) || 0
  } catch {
    return 1
  }
}

/** Seconds for one substep. A stage takes its loops from its context by name, and a minifier keeps those names. */
function substepOf({ definition, values }: Module, elements: number, pace: Pace): number {
  const pass = SECONDS.pass + elements * SECONDS.element
  const neighbors = Math.min(elements, MIN_NEIGHBORS + elements * (largest(values.radius) / CLOUD_RADIUS) ** 3)
  const stage = (code: unknown): number => {
    const source = String(code)
    if (definition.particleMass && code === definition.prepare) return GRID_PASSES * pass
    if (definition.params.theta && largest(values.theta) > 0)
      return TREE.passes * pass + elements * Math.min(elements, TREE.nodes / largest(values.theta) ** 3) * TREE.seconds
    if (/\ballPairs\b/.test(source)) return pass + elements ** 2 * SECONDS.pair
    return /\bneighbors\b/.test(source) ? SORT_PASSES * pass + elements * neighbors * SECONDS.neighbor : pass
  }
  const stages = (codes: unknown): number => sum([codes ?? []].flat().map(stage))
  const updates = [definition.update ?? []]
    .flat()
    .map((each) => ('repeat' in each ? repeats(() => each.times(values, pace)) * stages(each.repeat) : stage(each)))
  const others = ['prepare', 'force', 'velocity', 'constrain', 'measure', 'paint', 'sort']
  return (
    stages(others.flatMap((key) => Reflect.get(definition, key) ?? [])) +
    stages(definition.solve) * repeats(() => definition.iterations?.(values)) +
    sum(updates)
  )
}

/** The work and the memory of baking a module's shapes and solids. */
function bakesOf({ definition, values }: Module): { seconds: number; bytes: number }[] {
  return Object.entries(definition.params).flatMap(([key, { kind }]) => {
    if (kind === 'mesh' && values[key] !== null) {
      const cells = largest(values.resolution) ** 3
      return [{ seconds: SECONDS.shape + cells * SECONDS.solidCell, bytes: 2 * cells * BYTES.vector }]
    }
    const shapes = kind === 'shape' || kind === 'shapes' ? [values[key]].flat() : []
    return (shapes.filter((shape) => typeof shape === 'object') as { text?: string }[]).map(({ text = '' }) => ({
      seconds: SECONDS.shape + text.length * SECONDS.character,
      bytes: BYTES.shape,
    }))
  })
}

/** The pieces of a ribbon, which are kept for each particle. */
const piecesOf = ({ definition, values }: Module): number =>
  definition.draw && definition.params.length?.structural ? largest(values.length) : 0

export function trianglesOf(geometry: unknown): number {
  if (!Reflect.get(Object(geometry), 'isBufferGeometry')) return 0
  const { index, attributes } = geometry as BufferGeometry
  return ((index ?? attributes.position)?.count ?? 0) / 3
}

/** The count that a cloth or a rope sets. */
const bodyCountsOf = ({ definition, values }: Module): number[] =>
  Object.entries(definition.params).flatMap(([key, spec]) => spec.countFor?.(values[key], values) ?? [])

function quadsOf(module: Module): number {
  if (!module.definition.draw) return 0
  if (bodyCountsOf(module).length > 0) return 1
  return Math.max(1, piecesOf(module), sum(Object.values(module.values).map(trianglesOf)) / 2)
}

/** The sides of a field. */
export const sidesOf = (size: unknown): number[] => (Array.isArray(size) ? size : [size, size]) as number[]

/** The particles of a pool. Without a backend it is the larger of the two. */
export function countOf({ count, initial }: Values, backend?: BackendName): number {
  if (count && typeof count === 'object') return backend ? Reflect.get(count, backend) : largest(Object.values(count))
  return (count as number | undefined) ?? (Reflect.get(Object(initial), 'position')?.length / 3 || DEFAULT_COUNT)
}

function durationOf(seconds: number): string {
  const [unit, length] = seconds < 120 ? ['second', 1] : seconds < 7200 ? ['minute', 60] : ['hour', 3600]
  const style = { style: 'unit', unit, unitDisplay: 'long', maximumSignificantDigits: 2 } as const
  return (seconds / length).toLocaleString('en', style)
}

/** The three as parts of their limits. Above 1 is too much. */
export const loadsOf = (cost: Cost): number[] =>
  (['startSeconds', 'frameSeconds', 'bytes'] as const).map((key) => cost[key] / LIMITS[key])

/** Takes what `resolvePreset` gives. Without a backend, a `count` for each is taken at its larger. */
export function estimateCost(preset: ResolvedNode & { readonly type: string }, backend?: BackendName): Cost {
  const isField = preset.type === 'ComputeField'
  const settings = { ...FIELD_SETTINGS.defaults, ...PARTICLE_SETTINGS.defaults, ...preset.props }
  const { timeStep, timeScale, maxSteps, prewarm, extent } = settings
  const sides = sidesOf(settings.size)
  const modules = modulesIn(preset)
  const [ofBody] = modules.flatMap(bodyCountsOf)
  const elements = isField ? sides.reduce((a, b) => a * b) : (ofBody ?? countOf(settings, backend))
  const pace = isField
    ? { timeStep, spacing: extent / Math.max(...sides), axes: sides.filter((side) => side > 1).length }
    : { timeStep, spacing: 0, axes: 3 }

  const active = modules.filter(({ values }) => values.enabled)
  const substeps = Math.max(1, ...active.map((each) => repeats(() => each.definition.substeps?.(each.values, pace))))
  const inSubstep = active.map((each) => substepOf(each, elements, { ...pace, timeStep: timeStep / substeps }))
  const step = substeps * (SECONDS.pass + elements * SECONDS.element + sum(inSubstep))
  // A slow frame owes more steps, up to the clock's limit.
  const stepsInFrame = Math.min(maxSteps * Math.max(1, timeScale), (LIMITS.frameSeconds * timeScale) / timeStep)
  const quads = isField ? 0 : elements * Math.max(1, sum(active.map(quadsOf)))
  const bakes = modules.flatMap(bakesOf)
  const attributes = new Map(modules.flatMap(({ definition }) => Object.entries(definition.attributes)))
  const floats = sum(Array.from(attributes.values(), (spec) => sizeOf(typeOf(spec))))

  const startSeconds =
    modules.length * SECONDS.compile + sum(bakes.map(({ seconds }) => seconds)) + (prewarm / timeStep) * step
  const frameSeconds = Math.max(1, stepsInFrame) * step + quads * SECONDS.quad
  // State is kept twice wherever elements read each other.
  const bytesOfElement = (isField ? 0 : BYTES.particle) + 2 * 4 * floats + sum(modules.map(piecesOf)) * BYTES.vector
  const bytes = elements * bytesOfElement + sum(bakes.map((bake) => bake.bytes))
  const excesses = [
    startSeconds > LIMITS.startSeconds && `${durationOf(startSeconds)} to start`,
    frameSeconds > LIMITS.frameSeconds && `${durationOf(frameSeconds)} for each frame`,
    bytes > LIMITS.bytes && `${megabytes(bytes)} of memory`,
  ].filter((each) => each !== false)
  return { startSeconds, frameSeconds, bytes, excesses }
}
