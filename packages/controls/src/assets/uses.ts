// What a dropped image or model can become. Every parameter that takes it is a use; the common ones also get values that show it well.
import { modulesOf } from 'r3f-compute/core'
import type { Asset, Library, ModuleDefinition, Param, PresetData, PresetNode } from 'r3f-compute/core'
import { Box3, Vector3 } from 'three'
import { countOf, trianglesOf } from '../../../core/src/internal.js'
import { inkOf } from './ink.js'

type Props = NonNullable<PresetNode['props']>
export type Frames = readonly [columns: number, rows: number]

export interface Use {
  readonly label: string
  /** The kinds of simulation that it works in. */
  readonly types: readonly string[]
  readonly needsFrames: boolean
  /** A preset in which the use shows by itself. */
  readonly starter: PresetData
  /** Gives the asset to the first module of its kind, or to a new one. */
  apply(preset: PresetData, name: string, frames: Frames): PresetData
}

interface Recipe {
  readonly label: string
  readonly starter: readonly PresetNode[]
  /** Values beside the asset. */
  props?(asset: Asset, frames: Frames): Props
  /** For a use that draws the asset at every particle: how many can still be told apart, and drawn. */
  maxCount?(asset: Asset): number
  readonly needsFrames?: boolean
}

const SHAPE_SIZE = 4
const STARTER = { count: 60_000, prewarm: 2 }
const [MAX_PICTURES, MAX_TRIANGLES] = [400, 1e6]

const FOUNTAIN: readonly PresetNode[] = [
  { type: 'Emitter', props: { position: [0, -1.8, 0], speed: [2.5, 3.8], spread: 0.5, lifetime: [2, 3] } },
  { type: 'Gravity', props: { acceleration: [0, -2, 0] } },
]
const DUST: PresetNode = { type: 'Sprites', props: { size: 0.018, opacity: 0.35 } }
const PICTURE = { size: 0.3, color: '#ffffff', opacity: 1, blending: 'normal' }

/** A collider keeps its file's units, so it is moved and scaled into view. */
function fitted(asset: Asset): Props {
  if (!('scene' in asset)) return {}
  const box = new Box3().setFromObject(asset.scene)
  const scale = Number((2.5 / Math.max(...box.getSize(new Vector3()).toArray())).toPrecision(2))
  const position = box.getCenter(new Vector3()).multiplyScalar(-scale).toArray()
  return { position: position.map((part) => Number(part.toFixed(3)) || 0), scale: [scale, scale, scale] }
}

const RECIPES: readonly (readonly [param: string, Recipe])[] = [
  [
    'Target.shapes',
    {
      label: 'A shape that particles gather into',
      starter: [
        { type: 'Pointer', props: { strength: -45, radius: 0.8, falloff: 'linear' } },
        { type: 'CurlNoise', props: { strength: [0, 1.2], frequency: 1.4 } },
        DUST,
      ],
      props: () => ({ progress: 0 }),
    },
  ],
  [
    'Emitter.shape',
    {
      label: 'A shape that particles come from',
      starter: [
        { type: 'Emitter', props: { speed: 0, lifetime: [0.6, 1.6] } },
        { type: 'CurlNoise', props: { strength: 0.35 } },
        DUST,
      ],
      props: () => ({ position: [0, 0, 0] }),
    },
  ],
  [
    'Sprites.map',
    {
      label: 'A sprite',
      starter: FOUNTAIN,
      props: () => ({ ...PICTURE, frames: [1, 1] }),
      maxCount: () => MAX_PICTURES,
    },
  ],
  [
    'Sprites.map',
    {
      label: 'A flipbook',
      starter: FOUNTAIN,
      props: (_asset, frames) => ({ ...PICTURE, frames }),
      maxCount: () => MAX_PICTURES,
      needsFrames: true,
    },
  ],
  [
    'MeshParticles.geometry',
    {
      label: 'A mesh at each particle',
      starter: FOUNTAIN,
      props: () => ({ size: 0.3 }),
      maxCount: (asset) => Math.min(MAX_PICTURES, Math.ceil(MAX_TRIANGLES / trianglesOf(asset))),
    },
  ],
  [
    'Collider.mesh',
    {
      label: 'A collider',
      starter: [
        {
          type: 'Emitter',
          props: { position: [0, 2.4, 0], shape: 'disc', radius: 1.2, speed: 0, lifetime: [1.6, 2.2] },
        },
        { type: 'Gravity', props: { acceleration: [0, -4, 0] } },
        { type: 'Sprites', props: { size: 0.012, stretch: 0.015, color: ['#9fdcff', '#5b4dff'], opacity: 0.25 } },
      ],
      props: fitted,
    },
  ],
]

/** A parameter's value for an asset, which `reference` stands for. */
function valueOf({ kind }: Param, asset: Asset, reference: unknown): unknown {
  const shape = 'scene' in asset ? { mesh: reference } : { image: reference, ...inkOf(asset) }
  const sized = { ...shape, size: SHAPE_SIZE }
  return kind === 'shapes' ? [sized] : kind === 'shape' ? sized : reference
}

function takes(spec: Param, asset: Asset): boolean {
  if (!['shape', 'shapes', 'texture', 'mesh', 'object'].includes(spec.kind)) return false
  try {
    spec.parse(valueOf(spec, asset, asset))
    return true
  } catch {
    return false
  }
}

function withModule(preset: PresetData, type: string, props: Props): PresetData {
  let isFound = false
  const visit = (node: PresetNode): PresetNode => {
    if (isFound || node.type !== type) return node.children ? { ...node, children: node.children.map(visit) } : node
    isFound = true
    return { ...node, props: { ...node.props, ...props, enabled: true } }
  }
  const children = preset.children?.map(visit) ?? []
  return { ...preset, children: isFound ? children : [...children, { type, props }] }
}

function describeUse(
  type: string,
  definition: ModuleDefinition,
  key: string,
  recipe: Recipe,
  asset: Asset,
  library: Library,
): Use {
  const spec = definition.params[key]!
  const types = (['ComputeParticles', 'ComputeField'] as const).filter((each) => modulesOf(library, each).has(type))
  const conditions = Object.entries(spec.only ?? {}).map(([other, [value]]) => [other, value])
  return {
    label: recipe.label,
    types,
    needsFrames: recipe.needsFrames ?? false,
    starter: {
      version: 1,
      type: types[0]!,
      props: types[0] === 'ComputeField' ? {} : STARTER,
      children: recipe.starter,
    },
    apply(preset, name, frames) {
      const value = valueOf(spec, asset, { asset: name })
      const used = withModule(preset, type, {
        ...Object.fromEntries(conditions),
        ...recipe.props?.(asset, frames),
        [key]: value,
      })
      const most = recipe.maxCount?.(asset) ?? Infinity
      return countOf(used.props ?? {}) > most ? { ...used, props: { ...used.props, count: most } } : used
    },
  }
}

/** The common ones come first. */
export function usesOf(asset: Asset, library: Library): Use[] {
  const found = [...modulesOf(library)].flatMap(([type, definition]) =>
    Object.entries(definition.params).flatMap(([key, spec]) => (takes(spec, asset) ? [{ type, definition, key }] : [])),
  )
  const common = RECIPES.flatMap(([param, recipe]) =>
    found.filter(({ type, key }) => param === `${type}.${key}`).map((each) => ({ ...each, recipe })),
  )
  const others = found
    .filter(({ type, key }) => !RECIPES.some(([param]) => param === `${type}.${key}`))
    .map((each) => ({ ...each, recipe: { label: `The ${each.key} of ${each.type}`, starter: [] } }))
  return [...common, ...others].map(({ type, definition, key, recipe }) =>
    describeUse(type, definition, key, recipe, asset, library),
  )
}
