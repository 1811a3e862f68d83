import { createRef, useImperativeHandle } from 'react'
import { mount } from './mount.jsx'

/** Runs hooks in a canvas, and gives what they return. */
export async function withHooks(host, use, props) {
  const ref = createRef()
  function Hooks({ input }) {
    const result = use(input)
    useImperativeHandle(ref, () => result)
    return result.element ?? null
  }
  const view = await mount(host, <Hooks />, props)
  return Object.assign(view, { ref, update: (input) => view.render(<Hooks input={input} />) })
}
