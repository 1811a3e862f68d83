import { uint } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { ModuleSnapshot } from '../../module/snapshot.js'
import type { Uint } from '../../tsl/dynamic.js'

/** One of a module's uniforms of ids, or its copy in the row. */
export const rowInput = <Input extends Node>({ row }: ModuleSnapshot, uniform: Input): Input =>
  row?.input(uniform) ?? uniform

export const ordinalOf = ({ row, ordinal }: ModuleSnapshot): Uint => row?.ordinal ?? uint(ordinal)
