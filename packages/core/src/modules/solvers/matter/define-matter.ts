// MLS-MPM (Hu et al. 2018). The materials are isotropic, so a particle keeps F·Fᵀ, and not the deformation gradient F itself.
import { float, If, mat3, select, transpose, vec2, vec3, vec4 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import {
  columnsOf,
  defineModule,
  diagonal,
  GRID_ATTRIBUTES,
  type GridState,
  type Mat3,
  matrixSum,
  type ModuleDefinition,
  type None,
  param,
  type Schema,
  type Shaders,
  type StageContext,
  transfer,
  type Values,
} from '../../../authoring.js'

/** The part of a cell that sound may cross in a substep. */
const COURANT = 0.42
/** In units a second. Nothing goes faster than a cell in a substep, so there are enough of those for this speed. */
const TOP_SPEED = 14
const MAX_SUBSTEPS = 64
/** Past these, a material yields and keeps its shape. A stretched one would be too stiff for its substeps. */
const YIELDS = { leastVolume: 0.15, squaredStretches: 9 }
/** The most that a substep stretches a particle. */
const MAX_INCREMENT = 0.25

/** Births may overlap. A crowd swells at `relief` times the logarithm of its fill, each second, and so without a bang. */
export const CROWDING = { relief: 3, solidsBear: 1.25, most: 30 }
/** In radii. Twins would never part, since they take the same velocity from the grid. */
const JITTER = 0.02

const SHARED = { random: false, perInstance: false } as const

const matterParams = () => ({
  radius: param.number(0.02, {
    ...SHARED,
    atLeast: 1e-4,
    atMost: 1e4,
    min: 0.005,
    max: 0.1,
    unit: 'units',
    description: 'Of a particle. Each fills a cube of twice this.',
  }),
  density: param.number(1000, {
    ...SHARED,
    atLeast: 1e-6,
    atMost: 1e9,
    min: 100,
    max: 4000,
    unit: 'kg/units³',
    description: 'What is lighter floats on what is heavier.',
  }),
  stiffness: param.number(null, {
    ...SHARED,
    above: 0,
    min: 1e3,
    max: 2e6,
    unit: 'Pa',
    description:
      "Young's modulus, or a liquid's bulk modulus. Four times as much takes twice the substeps. By default the model's.",
  }),
  poisson: param.number(0.3, {
    ...SHARED,
    atLeast: 0,
    atMost: 0.49,
    min: 0,
    max: 0.49,
    description: "Poisson's ratio: how much a solid bulges when it is pressed.",
  }),
  substeps: param.number(null, {
    integer: true,
    atLeast: 1,
    atMost: 256,
    min: 1,
    max: MAX_SUBSTEPS,
    step: 1,
    description: `By default they follow from the speed of sound, up to ${MAX_SUBSTEPS}. With too few, the material is softened.`,
  }),
})

export type MatterParams = ReturnType<typeof matterParams>

const attributesOf = () => ({ ...GRID_ATTRIBUTES, strain: 'vec4', shearStrain: 'vec2', plasticity: 'float' }) as const

export type MatterAttributes = ReturnType<typeof attributesOf>

/** One particle's material in one substep. */
export interface MaterialPoint<S extends Schema = None> extends GridState {
  readonly params: Shaders<S & MatterParams>
  readonly timeStep: Node<'float'>
  /** Lamé's parameters, softened to what the substeps can bear. */
  readonly mu: Node<'float'>
  readonly lambda: Node<'float'>
  /** A variable for what the material remembers of its past. It starts at zero. */
  readonly plasticity: Node<'float'>
  /** Deforms the particle by this substep's flow, and gives F·Fᵀ − I. Assign to that to make the particle yield. */
  deform(this: void): Mat3
}

export interface Elasticity {
  /** The default `stiffness`, for each unit of density. */
  readonly stiffness: number
  /** A liquid has no shear modulus, and `stiffness` is its `lambda`. */
  readonly isLiquid?: boolean
  /** How many times as stiff the model may make it. */
  readonly hardening?: number
}

export interface MatterOptions<S extends Schema> {
  readonly name: string
  readonly description?: string
  /** Beside those of `<Matter>` that every material has. */
  readonly params?: S
  /** It may only depend on structural values. */
  elasticity(this: void, values: Readonly<Values<S>> | Shaders<S>): Elasticity
  /** The constitutive model. It returns the Kirchhoff stress, in which tension is positive. */
  stress(this: void, point: MaterialPoint<S>): Mat3
}

/** The modulus of pressure waves, for each unit of `stiffness`. */
const waveModulus = (poisson: number): number => (1 - poisson) / ((1 + poisson) * (1 - 2 * poisson))

/** F·Fᵀ − I, which is zero at birth and keeps small strains exact. */
function strainOf({ strain, shearStrain }: StageContext<None, MatterAttributes>['particle']): Mat3 {
  const [xy, yz, zx] = [strain.w, shearStrain.x, shearStrain.y]
  return mat3(vec3(strain.x, xy, zx), vec3(xy, strain.y, yz), vec3(zx, yz, strain.z)).toConst()
}

/** The determinant of I plus a strain, which is the square of the volume. */
export function squaredVolumeOf(strain: Mat3): Node<'float'> {
  const [x, y, z] = columnsOf(strain)
  return x.add(vec3(1, 0, 0)).dot(y.add(vec3(0, 1, 0)).cross(z.add(vec3(0, 0, 1))))
}

function deformed(strain: Mat3, { gradient, fill }: GridState, timeStep: Node<'float'>): Mat3 {
  const crowding = fill.div(CROWDING.solidsBear).clamp(1, CROWDING.most).log()
  const flow = matrixSum([gradient, 1], [diagonal(vec3(crowding.toConst())), -CROWDING.relief / 3])
  const [gx, gy, gz] = columnsOf(flow).map((column) => column.mul(timeStep).clamp(-MAX_INCREMENT, MAX_INCREMENT))
  const step = mat3(gx!, gy!, gz!).toConst()
  const left = matrixSum([step, 1], [step.mul(strain), 1])
  const next = matrixSum([strain, 1], [left, 1], [transpose(left), 1], [left.mul(transpose(step)), 1]).toVar()
  const [x, y, z] = columnsOf(next)
  const isSound = squaredVolumeOf(next)
    .greaterThan(YIELDS.leastVolume ** 2)
    .and(
      x.x
        .add(y.y)
        .add(z.z)
        .lessThan(YIELDS.squaredStretches - 3),
    )
  If(isSound.not(), () => void next.assign(strain))
  return next
}

/** Makes a module like `<Matter>` from a constitutive model. All such modules of a simulation share one grid. */
export function defineMatter<S extends Schema = None>(
  options: MatterOptions<S>,
): ModuleDefinition<S & MatterParams, MatterAttributes, false> {
  const { name, description, elasticity, stress } = options as unknown as MatterOptions<None>
  let softening = ''
  const definition = defineModule({
    name,
    description,
    params: { ...options.params, ...matterParams() } as MatterParams,
    attributes: attributesOf(),
    particleRadius: ({ radius }) => radius,
    particleMass: ({ radius, density }) => density * (2 * radius) ** 3,
    substeps(values, { timeStep }) {
      const { stiffness: plain, isLiquid, hardening = 1 } = elasticity(values)
      const { radius, density, poisson, stiffness } = values
      const modulus = (stiffness ?? plain * density) * hardening * (isLiquid ? 1 : waveModulus(poisson))
      const cells = timeStep / (4 * radius)
      const needed = (cells * Math.sqrt(modulus / density)) / COURANT
      const substeps = values.substeps ?? Math.min(MAX_SUBSTEPS, Math.ceil(Math.max(needed, cells * TOP_SPEED) - 1e-9))
      const warning = needed > substeps ? `<${name}>: it is softened to stay stable in ${substeps} substeps.` : ''
      if (warning && warning !== softening)
        console.warn(
          `${warning} This stiffness takes ${Math.ceil(needed)}. Lower stiffness or poisson, or raise radius or substeps.`,
        )
      softening = warning
      return substeps
    },
    spawn({ particle, params, random }) {
      particle.position.addAssign(vec3(random(), random(), random()).sub(0.5).mul(params.radius.mul(JITTER)))
    },
    prepare(context) {
      const { particle, params, timeStep } = context
      const { stiffness: plain, isLiquid, hardening = 1 } = elasticity(params)
      const { radius, density, poisson } = params
      transfer(context, { radius, mass: density.mul(radius.mul(2).pow3()) }, (grid) => {
        const wished = select(params.stiffness.greaterThan(0), params.stiffness, density.mul(plain))
        const shear = isLiquid ? float(0) : poisson.add(1).mul(2).reciprocal().toConst()
        const bulk = isLiquid ? float(1) : shear.mul(poisson).div(float(0.5).sub(poisson)).toConst()
        const bearable = grid.cellSize
          .mul(COURANT)
          .div(timeStep)
          .pow2()
          .mul(density)
          .div(shear.mul(2).add(bulk).mul(hardening))
        const stiffness = wished.min(bearable).toConst()
        let strain: Mat3 | undefined
        const result = stress({
          ...grid,
          params,
          timeStep,
          mu: shear.mul(stiffness).toConst(),
          lambda: bulk.mul(stiffness).toConst(),
          plasticity: particle.plasticity,
          deform: () => (strain ??= deformed(strainOf(particle), grid, timeStep)),
        }).toConst()
        if (!strain) return result
        const [x, y, z] = columnsOf(strain)
        particle.strain.assign(vec4(x.x, y.y, z.z, x.y))
        particle.shearStrain.assign(vec2(y.z, z.x))
        return result
      })
    },
  })
  return definition as unknown as ModuleDefinition<S & MatterParams, MatterAttributes, false>
}
