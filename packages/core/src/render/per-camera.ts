import type { WebGLRenderer } from 'three'
import { type Camera, Scene, type Vector4 } from 'three/webgpu'
import { gpuContextOf } from '../gpu/context.js'
import { isClassic, runsWebGPU } from '../gpu/renderer.js'
import { enterOwnInputs, leaveInputs } from '../gpu/shader-link.js'
import { RenderPasses } from '../gpu/three-compat/render-passes.js'
import type { RenderContext } from './render-context.js'
import { withRendererState } from './renderer-state.js'

let nothing: Scene | undefined

/** A pass inside a render leaves the classic renderer with that pass's clipping planes and viewport. */
function resumeClassic(renderer: WebGLRenderer, camera: Camera & { viewport?: Vector4 }, hasRendered: boolean): void {
  if (hasRendered && renderer.clippingPlanes.length > 0) {
    withRendererState(renderer, () => {
      renderer.autoClear = false
      renderer.render((nothing ??= new Scene()), camera)
    })
  }
  if (camera.viewport) renderer.state.viewport(camera.viewport)
}

/** For a drawing that runs kernels or passes before a draw. It keeps the cameras of mirrors, portals and eyes apart. */
export function keepCamerasApart(render: RenderContext): void {
  const { renderer } = render
  if (isClassic(renderer)) {
    render.around = (prepare, camera) => {
      const { frame } = renderer.info.render
      prepare()
      resumeClassic(renderer, camera, renderer.info.render.frame !== frame)
    }
  } else if (runsWebGPU(renderer)) {
    const passes = gpuContextOf(renderer).service(RenderPasses)
    render.around = (prepare) => {
      prepare()
      passes.note(render, () => {
        enterOwnInputs()
        prepare()
        leaveInputs()
      })
    }
  }
}
