// What a module for a field is made of.
import type { Node, Texture } from 'three/webgpu'
import type { Range } from '../params/number.js'
import type { Schema, Shaders, Values } from '../params/param.js'
import type { RenderContext } from '../render/render-context.js'
import type { Attributes, TypeOf } from '../state/attributes.js'
import type { Random } from '../tsl/sampling.js'
import type { Vec3 } from '../tsl/vectors.js'
import type { Drawing } from './drawing.js'
import type { Method, None, Pace, Placing } from './stage-types.js'

export type Edges = 'wrap' | 'clamp' | 'zero'
type Channels<A extends Attributes> = string extends keyof A
  ? unknown
  : { readonly [Name in keyof A]: Node<TypeOf<A[Name]>> }
type Offset = number | Node<'float'> | Node<'int'>

/** The cell that a stage runs for. Change its channels with `assign`, `addAssign` and the like. */
export type Cell<A extends Attributes = None> = Channels<A> & {
  /** Whole numbers from 0, as floats. */
  readonly coord: Node<'vec3'>
  /** Its center from 0 to 1 along each axis, and in the field's own space. */
  readonly uv: Node<'vec3'>
  readonly position: Node<'vec3'>
}

/** Another cell, to read only, as it was when this pass began. */
export type OtherCell<A extends Attributes = None> = Channels<A> & {
  /** False beyond an edge that does not wrap. */
  readonly isInside: Node<'bool'>
}

export interface Stencil<A extends Attributes> {
  /** The cell that is so many cells away. */
  at(this: void, x: Offset, y?: Offset, z?: Offset): OtherCell<A>
  /** The blend of the cells around a point, which counts as `coord` does. */
  sample(this: void, coord: Node<'vec3'>): Channels<A>
  /** The sum of the four or six cells beside this one, less as many times its own. */
  readonly laplacian: Channels<A>
}

/** What a brush leaves at a cell. */
export interface Stroke {
  /** 0 outside the brush, and its strength in the middle. */
  readonly weight: Node<'float'>
  readonly velocity: Node<'vec3'>
  readonly color: Node<'vec3'>
}

export type CellContext<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> = {
  readonly cell: Cell<A>
  readonly params: Shaders<S>
  /** The length of a substep and of a whole step, and simulated seconds at the start of the step. */
  readonly dt: Node<'float'>
  readonly timeStep: Node<'float'>
  readonly time: Node<'float'>
  /** Each call gives a new number in [0, 1), which depends only on the seed, the cell and the step. */
  readonly random: Random
  /** A number in [0, 1) that is the same for each block of so many cells a side, and depends only on the seed. */
  patch(this: void, side: number): Node<'float'>
  /** The field's shape, as plain values, and the side of a cell. */
  readonly size: Vec3
  readonly dimensions: 2 | 3
  readonly edges: Edges
  readonly spacing: Node<'float'>
  /** Whether a collider covers the cell, and how its surface moves. */
  solid(this: void): { readonly isSolid: Node<'bool'>; readonly velocity: Node<'vec3'> }
} & Placing<Placed>

export type UpdateContext<
  S extends Schema = Schema,
  A extends Attributes = Attributes,
  Placed extends boolean = boolean,
> = CellContext<S, A, Placed> &
  Stencil<A> & {
    /** How often this pass is repeated in a substep. */
    readonly times: Node<'float'>
  }

interface Repeated<S extends Schema, Context> {
  readonly repeat: Method<Context> | readonly Method<Context>[]
  times(values: Readonly<Values<S>>, pace: Pace): number
}

export interface ViewContext<S extends Schema = Schema> {
  readonly values: Readonly<Values<S>>
  readonly render: RenderContext
  readonly size: Vec3
  readonly dimensions: 2 | 3
  /** The channel that its parameter `channel` names, or else the one that the modules suggest. */
  readonly shown: {
    readonly texture: Texture
    readonly components: number
    readonly isColor: boolean
    readonly range: Range
  }
  /** Its parameters, with curves and gradients looked up at a place from 0 to 1. */
  paramsAt(this: void, place: Node<'float'>): Shaders<S>
}

export interface FieldStages<S extends Schema, A extends Attributes, Placed extends boolean> {
  /** Sets the channels at the start. */
  start?(context: CellContext<S, A, Placed>): void
  /** A pass, or several. Each sees what those before it did to every cell. */
  readonly update?:
    | Method<UpdateContext<S, A, Placed>>
    | readonly (Method<UpdateContext<S, A, Placed>> | Repeated<S, UpdateContext<S, A, Placed>>)[]
  /** Runs after every update. `apply` hands a stroke to each module's `painted`. */
  paint?(context: CellContext<S, A, Placed> & { apply(this: void, stroke: Stroke): void }): void
  painted?(this: void, context: CellContext<S, A, Placed> & { readonly stroke: Stroke }): void
  /** The channel that is best to look at, and the range of its values. Without a range it is a color. */
  readonly shows?: { readonly channel: string; readonly range?: Range }
  /** Shows the field. The object's coordinates run from −0.5 to 0.5 along the field's longest side. */
  view?(context: ViewContext<S>): Pick<Drawing<S>, 'object' | 'update' | 'dispose'>
}
