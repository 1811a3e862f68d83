import { type Node, NodeMaterial } from 'three/webgpu'

/** What each renderer's part of a particle material's output reads. */
export interface BlendInputs {
  /** 1 if it is additive, and otherwise 0. */
  readonly adds: Node<'float'>
  /** 1 for screen blending. */
  readonly screens: Node<'float'>
  /** How much of its color goes to an emissive output. */
  readonly emits: Node<'float'>
}

export type Blended = NodeMaterial & { readonly blend?: BlendInputs }
