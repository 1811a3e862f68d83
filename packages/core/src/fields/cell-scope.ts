// The place in a shader where a field's stages are being written, and what they are given there.
import { bool, float, If, int, uint, vec3 } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Repeat } from '../compiler/fusion.js'
import type { Rows } from '../gpu/backend.js'
import { attributeProxy } from '../module/attribute-proxy.js'
import type { CellContext, Stencil, Stroke } from '../module/field-stages.js'
import { type ModuleSnapshot, paramsAlong, wallsOf } from '../module/snapshot.js'
import type { Transform } from '../module/transform.js'
import type { GlobalUniforms } from '../runtime/global-uniforms.js'
import type { Attributes } from '../state/attributes.js'
import { typed } from '../tsl/dynamic.js'
import { pcgHash, randomStream, salt, unitFloat } from '../tsl/hash.js'
import type { Coord, Grid } from './grid.js'

/** A cell has no life to run through a curve or gradient in, so that takes this long. */
const SWING_SECONDS = 4

/** One function of one module. */
export interface CellCall {
  readonly module: ModuleSnapshot
  readonly stage: 'start' | 'update' | 'paint'
  readonly ordinal: number
  run(context: never): void
  readonly repeat?: Repeat
}

export interface CellScope {
  readonly grid: Grid
  readonly globals: GlobalUniforms
  readonly index: Node<'uint'>
  readonly coord: Coord
  readonly rows?: Rows
  /** A variable for a channel of this cell, and the value of another's. */
  own(name: string): Node
  other(name: string, index: Node<'uint'>): Node
}

function channelsOf(
  noun: string,
  { instance }: ModuleSnapshot,
  get: (name: string) => Node,
  extras: object = {},
): never {
  return attributeProxy(noun, 'cell', 'channels', (name): unknown => {
    if (Object.hasOwn(extras, name)) return Reflect.get(extras, name)
    return Object.hasOwn(instance.definition.attributes, name) ? get(name) : null
  })
}

function stencilAt(scope: CellScope, module: ModuleSnapshot): Stencil<Attributes> {
  const { grid, coord } = scope
  const valueAt = (name: string, found: ReturnType<Grid['find']>): Node<'float'> =>
    grid.valueAt(found, (index) => scope.other(name, index))
  const sides = [-1, 1].flatMap((side) => [[side], [0, side], [0, 0, side]].slice(0, grid.dimensions))
  return {
    at(...offsets) {
      const found = grid.find(
        scope,
        offsets.map((each = 0) => (typeof each === 'number' ? Math.round(each) : int(each))),
      )
      return channelsOf('at(…)', module, (name) => valueAt(name, found), { isInside: found.isInside })
    },
    sample(point) {
      const sample = grid.samplerAt(scope, point.sub(vec3(float(coord[0]), float(coord[1]), float(coord[2]))))
      return channelsOf('sample(…)', module, (name) => sample((index) => scope.other(name, index)).toVar())
    },
    laplacian: channelsOf('laplacian', module, (name) => {
      const middle = typed<'float'>(scope.other(name, scope.index)).toVar()
      return sides
        .map((side) => valueAt(name, grid.find(scope, side)).sub(middle))
        .reduce((sum, each) => sum.add(each))
        .toVar()
    }),
  }
}

function contextAt(scope: CellScope, module: ModuleSnapshot, streamSalt: number): CellContext {
  const { grid, globals, index } = scope
  const moment = globals.step.at(uint(0), globals.timeStep)
  const coord = vec3(float(scope.coord[0]), float(scope.coord[1]), float(scope.coord[2]))
  const size = vec3(...grid.size)
  const position = coord.add(0.5).sub(size.mul(0.5)).mul(globals.spacing)
  const bits = pcgHash(index).add(globals.stream)
  const paramsOf = (each: ModuleSnapshot) => {
    const fixed = (key: string): Node<'float'> => unitFloat(pcgHash(bits.add(uint(salt(each.salt, key)))))
    // There and back again.
    return paramsAlong(each, () => moment.time.div(SWING_SECONDS).mod(2).sub(1).abs().oneMinus(), fixed)
  }
  const transformOf = ({ instance }: ModuleSnapshot): Transform => globals.tree.poseOf(instance).transform(moment)
  return {
    cell: channelsOf('cell', module, (name) => scope.own(name), { coord, position, uv: coord.add(0.5).div(size) }),
    params: paramsOf(module),
    dt: globals.dt,
    timeStep: globals.timeStep,
    time: moment.time,
    random: randomStream(pcgHash(bits).add(moment.number), salt(module.salt, streamSalt)),
    patch(side) {
      const block = scope.coord.reduce<Node<'uint'>>(
        (hash, each) => pcgHash(hash.add(uint(each).div(uint(side)))),
        globals.stream.add(uint(side)),
      )
      return unitFloat(block)
    },
    size: grid.size,
    dimensions: grid.dimensions,
    edges: grid.edges,
    spacing: globals.spacing,
    ...(module.instance.definition.placed && { transform: transformOf(module) }),
    solid() {
      const [isSolid, velocity] = [bool(false).toVar(), vec3(0).toVar()]
      for (const each of module.all.filter(({ instance }) => instance.definition.walls)) {
        const params = paramsOf(each)
        If(typed<'bool'>(params.enabled as Node), () => {
          const context = { point: position.toVar(), params, timeStep: globals.timeStep, minThickness: globals.spacing }
          for (const wall of wallsOf(each.instance, context, () => transformOf(each))) {
            If(wall.distance.lessThan(0), () => {
              isSolid.assign(true)
              velocity.assign(wall.velocity)
            })
          }
        })
      }
      return { isSolid, velocity }
    },
  } as CellContext
}

function whileEnabled(context: CellContext, write: () => void): void {
  // A block, because TSL would take a value that the stage returns for a return statement.
  If(typed<'bool'>(context.params.enabled as Node), () => {
    write()
  })
}

/** Writes a call. */
export function runCellCall(scope: CellScope, call: CellCall): void {
  const { module, stage, ordinal, repeat } = call
  const context = contextAt(scope, module, salt(stage, ordinal))
  const apply = (stroke: Stroke): void => {
    for (const each of module.all.filter(({ instance }) => instance.definition.painted)) {
      const own = contextAt(scope, each, module.salt)
      whileEnabled(own, () => each.instance.definition.painted!({ ...own, stroke }))
    }
  }
  const stencil = stage === 'update' && { ...stencilAt(scope, module), times: repeat?.times ?? float(1) }
  whileEnabled(context, () => call.run({ ...context, ...stencil, ...(stage === 'paint' && { apply }) } as never))
}
