// The inputs of a shader are what differs between the simulations that share it.
import { uniform } from 'three/tsl'

/** A uniform, a texture node or a storage buffer node. */
export interface ShaderInput {
  value: unknown
}

let recording: ShaderInput[] | null = null

/** Marks a node as one simulation's own. Call it when the drawing is made, and not inside a TSL function. */
export function shaderInput<Input extends ShaderInput>(input: Input): Input {
  recording?.push(input)
  return input
}

/** `uniform`, marked with `shaderInput`. */
export const inputUniform = ((...args: Parameters<typeof uniform>) =>
  shaderInput(uniform(...args) as ShaderInput)) as typeof uniform

/** A `uniform` that also appends each one to a list, for an owner that outlasts the programs. */
export const uniformListedIn = (inputs: ShaderInput[]) =>
  ((...args: Parameters<typeof uniform>) => recordInputs(inputs, () => inputUniform(...args))) as typeof uniform

/** Appends the inputs that `create` makes to a list. Equal structures make theirs in the same order. */
export function recordInputs<Result>(inputs: ShaderInput[] | null, create: () => Result): Result {
  const outer = recording
  recording = inputs
  try {
    return create()
  } finally {
    recording = outer
  }
}

/** Makes a storage that lists its inputs, for a later program that takes it over. */
export function storageWithInputs<Made extends { readonly inputs: ShaderInput[] }>(create: () => Made): Made {
  const inputs: ShaderInput[] = []
  const made = recordInputs(inputs, create)
  made.inputs.push(...inputs.map(shaderInput))
  return made
}

/** Counts the changes of some uniforms that seldom change, so that a frame need not look at each of them. */
export class Revision {
  number = 0

  constructor(inputs: readonly ShaderInput[]) {
    for (const input of inputs) revisions.set(input, this)
  }
}

const revisions = /* @__PURE__ */ new WeakMap<ShaderInput, Revision>()

export const revisionOf = (input: ShaderInput): Revision | undefined => revisions.get(input)
