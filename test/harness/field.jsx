import { createRef } from 'react'
import { ComputeField } from 'r3f-compute'
import { expect } from 'vitest'
import { mount } from './mount.jsx'

/** One `<ComputeField>`, ready to use. With the default extent it fills the canvas. */
export async function simulateField(host, props, children) {
  const ref = createRef()
  const tree = (nextChildren, nextProps) => (
    <ComputeField ref={ref} {...props} {...nextProps}>
      {nextChildren}
    </ComputeField>
  )
  const view = await mount(host, tree(children), { orthographic: true, camera: { zoom: 50, position: [0, 0, 10] } })
  const field = ref.current
  await field.step(0)
  expect(field.backend).toBe(host.backend)
  return Object.assign(view, { field, update: (nextChildren, nextProps) => view.render(tree(nextChildren, nextProps)) })
}

export const cells = (length, value) => Array.from({ length }, (_, i) => value(i))
