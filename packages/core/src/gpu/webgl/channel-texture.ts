import { Fn, outputStruct, uint, uniform } from 'three/tsl'
import {
  HalfFloatType,
  LinearFilter,
  Mesh,
  PlaneGeometry,
  RenderTarget3D,
  WebGL3DRenderTarget,
  WebGLRenderTarget,
} from 'three/webgpu'
import type { Vec3 } from '../../tsl/vectors.js'
import type { ChannelTexture } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { isClassic, type Renderer } from '../renderer.js'
import { checkSides } from '../texture-sides.js'
import { initUnflipped, webglHost } from '../three-compat/webgl-host.js'
import type { WebGLBackend } from './backend.js'
import { passMaterial } from './draws.js'
import { drawInto } from './scatter.js'
import { fragmentTexel } from './storage.js'

export function renderTargetTexture(hostRenderer: Renderer, size: Vec3, dimensions: 2 | 3): ChannelTexture {
  const { renderer, gl } = webglHost(hostRenderer)
  const [width, height, depth] = size
  const limit = dimensions === 3 ? 'MAX_3D_TEXTURE_SIZE' : 'MAX_TEXTURE_SIZE'
  const options = { type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter, depthBuffer: false }
  const volume = () =>
    isClassic(hostRenderer)
      ? new WebGL3DRenderTarget(width, height, depth, options)
      : new RenderTarget3D(width, height, depth, options)
  const target = (dimensions === 3 ? volume() : new WebGLRenderTarget(width, height, options)) as WebGLRenderTarget
  const { texture } = target

  return {
    texture,
    allocate() {
      checkSides(size, Number(gl.getParameter(gl[limit])), limit)
      initUnflipped(renderer, target)
    },
    createKernel(backend, name, texelAt) {
      const layer = uniform(0, 'uint')
      const output = outputStruct(
        Fn(() => {
          recordAccess(texture, 'store', 8 * width * height * depth)
          const { x, y } = fragmentTexel()
          return texelAt(layer.mul(uint(height)).add(y).mul(uint(width)).add(x).toVar())
        })(),
      )
      const mesh = new Mesh(new PlaneGeometry(2, 2), passMaterial(name, output))
      mesh.frustumCulled = false
      const draw = (): void => {
        for (layer.value = 0; layer.value < depth; layer.value++) drawInto(renderer, target, mesh, layer.value)
      }
      const dispose = (): void => [mesh.geometry, mesh.material].forEach((each) => each.dispose())
      return (backend as WebGLBackend).kernelOf(name, [{ bank: null, output, material: mesh.material, draw, dispose }])
    },
    dispose: () => target.dispose(),
  }
}
