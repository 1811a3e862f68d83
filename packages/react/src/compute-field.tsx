import { createContext, use, useInsertionEffect, useState } from 'react'
import type { ReactNode } from 'react'
import { useThree } from '@react-three/fiber'
import { FieldSimulation } from 'r3f-compute/core'
import type { FieldHandle, FieldSettings } from 'r3f-compute/core'
import type { Texture } from 'three'
import { SimulationRoot } from './simulation-root.js'
import type { RootProps } from './simulation-root.js'

export type ComputeFieldProps = RootProps<FieldSettings, FieldHandle>

/** The size is here too, because children render before the field is given it. */
const FieldContext = /* @__PURE__ */ createContext<{ field: FieldSimulation; size: ComputeFieldProps['size'] } | null>(
  null,
)

/** A grid of cells on the GPU, in two or three dimensions. Its children say what the cells hold, and how they change and look. */
export function ComputeField(props: ComputeFieldProps): ReactNode {
  const renderer = useThree((state) => state.gl)
  const [field] = useState(() => new FieldSimulation(renderer))
  return (
    <FieldContext value={{ field, size: props.size }}>
      <SimulationRoot create={() => field} props={props} />
    </FieldContext>
  )
}

function useFieldContext(hook: string) {
  const context = use(FieldContext)
  if (!context) throw new Error(`A component that calls ${hook}() must be inside <ComputeField>.`)
  return context
}

/** The handle of the field that this component is inside. */
export function useField(): FieldHandle {
  return useFieldContext('useField').field
}

/** A texture that follows a channel of the field that this component is inside. */
export function useFieldTexture(channel: string): Texture {
  const { field, size } = useFieldContext('useFieldTexture')
  const texture = field.unallocatedTexture(channel, size ?? 256)
  // Before any layout effect, which may already draw.
  useInsertionEffect(() => void field.texture(channel, size ?? 256), [field, channel, size])
  return texture
}
