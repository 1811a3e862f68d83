import { _roots, useStore } from '@react-three/fiber'
import { Activity, Component, createRef, Fragment, StrictMode, useEffect } from 'react'
import { createRoot } from 'react-dom/client'
import { ComputeParticles } from 'r3f-compute'
import { expect } from 'vitest'
import { expectHost } from './hosts.jsx'
import { pictureOf } from './picture.js'

const mounted = new Set()

export const sleep = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds))

export class Boundary extends Component {
  state = { failed: false }
  static getDerivedStateFromError = () => ({ failed: true })
  componentDidCatch(error) {
    this.props.onCatch(error)
  }
  render() {
    return this.state.failed ? null : this.props.children
  }
}

/** A React root in an element of the page, which is removed after the test. */
export function createPage(size = 200, beforeUnmount, parent = document.body) {
  const element = parent.appendChild(document.createElement('div'))
  element.style.cssText = `width: ${size}px; height: ${size}px`
  const root = createRoot(element, { onCaughtError() {} })
  const page = {
    element,
    root,
    async unmount() {
      if (!mounted.delete(page)) return
      await beforeUnmount?.()
      root.unmount()
      element.remove()
      await sleep()
    },
  }
  mounted.add(page)
  return page
}

export async function unmountAll() {
  for (const page of mounted) await page.unmount()
}

function Committed({ then }) {
  const store = useStore()
  useEffect(() => then(store))
  return null
}

async function expectNoGPUErrors(renderer) {
  // WebGPU's arrive in the console, once the work is done.
  if (renderer.backend?.isWebGPUBackend) await renderer.backend.device.queue.onSubmittedWorkDone()
  else if (!renderer.getContext().isContextLost()) expect(renderer.getContext().getError()).toBe(0)
}

/** Renders children in a real canvas of the host. Frames only happen through `frame`, unless `frameloop` says otherwise. */
export async function mount(host, children, { size, strict, parent, ...canvasProps } = {}) {
  const Wrapper = strict ? StrictMode : Fragment
  let store
  const page = createPage(size, () => store && expectNoGPUErrors(store.getState().gl), parent)

  const prepared = await host.prepare?.()
  const renderInActivity = (mode, next) =>
    new Promise((resolve, reject) => {
      const then = (fiberStore) => {
        store = fiberStore
        resolve()
      }
      page.root.render(
        <Wrapper>
          <Boundary onCatch={reject}>
            <Activity mode={mode}>
              <host.Canvas frameloop="never" dpr={1} flat {...host.props} {...prepared} {...canvasProps}>
                {next}
                <Committed then={then} />
              </host.Canvas>
            </Activity>
          </Boundary>
        </Wrapper>,
      )
      // What is hidden runs no effects.
      if (mode === 'hidden') resolve()
    })
  const render = (next) => renderInActivity('visible', next)
  // Fiber suspends on a renderer that starts asynchronously, and React then waits 300 ms unless it is told to render.
  await new Promise((resolve, reject) => {
    const timer = setInterval(() => {
      const canvas = page.element.querySelector('canvas')
      if (store || !_roots.get(canvas)?.store.getState().gl) return
      clearInterval(timer)
      attempt()
    }, 2)
    const attempt = () =>
      void render(children)
        .then(resolve, reject)
        .finally(() => clearInterval(timer))
    attempt()
  })
  expectHost(store.getState().gl, host)

  const frame = (delta = 1 / 60) => {
    const { advance, clock } = store.getState()
    advance(clock.elapsedTime + delta)
  }
  return {
    ...page,
    render,
    /** The same, with an `<Activity>` around the canvas. */
    renderInActivity,
    frame,
    get three() {
      return store.getState()
    },
    /** Draws a frame in which no time passes. */
    picture: () => {
      frame(0)
      return pictureOf(store.getState().gl.domElement)
    },
  }
}

/** One `<ComputeParticles>`, ready to use. Its particles are not drawn unless `visible` is set: that is slow in software. */
export async function simulate(host, props, children, canvasProps) {
  const ref = createRef()
  const tree = (nextChildren, nextProps) => (
    <ComputeParticles ref={ref} visible={false} {...props} {...nextProps}>
      {nextChildren}
    </ComputeParticles>
  )
  const view = await mount(host, tree(children), canvasProps)
  const sim = ref.current
  await sim.step(0)
  expect(sim.backend).toBe(host.backend)
  return Object.assign(view, { sim, update: (nextChildren, nextProps) => view.render(tree(nextChildren, nextProps)) })
}
