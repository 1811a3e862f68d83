import type { WebGLRenderer, WebGLRenderTarget } from 'three'
import { float, Fn, outputStruct, uint, varying, vec2, vec4, vertexIndex } from 'three/tsl'
import { BufferGeometry, OrthographicCamera, Points, Sphere } from 'three/webgpu'
import type { Node, Object3D } from 'three/webgpu'
import type { Formula } from '../backend.js'
import { recordAccess } from '../memory-traffic.js'
import { toTexel } from '../texels.js'
import type { TextureArray } from './array.js'
import type { Draw } from './draws.js'
import type { TextureStorage } from './storage.js'

import type { WebGLBackend } from './backend.js'

const camera = /* @__PURE__ */ new OrthographicCamera()

export function drawInto(renderer: WebGLRenderer, target: WebGLRenderTarget, object: Object3D, layer = 0): void {
  const [before, inXR] = [renderer.getRenderTarget(), renderer.xr.enabled]
  renderer.xr.enabled = false
  renderer.setRenderTarget(target, layer)
  renderer.render(object, camera)
  renderer.setRenderTarget(before)
  renderer.xr.enabled = inXR
}

/** A fragment cannot choose where it is written, but a point can. */
export function inverseDraw(
  { host: { renderer }, passMaterial }: WebGLBackend,
  name: string,
  target: TextureArray<'uint'>,
  place: Formula<Node<'uint'>>,
): Draw {
  const bank = (target.storage as TextureStorage).banks[0]!
  const { width } = bank.back
  const rows = target.capacity.map((length) => Math.ceil(length / width))
  const position = Fn(() => {
    recordAccess(target, 'store', target.bytes / 2)
    const to = place(vertexIndex.toVar()).toVar()
    const texel = vec2(to.mod(uint(width)).toFloat(), to.div(uint(width)).toFloat())
    const center = texel.add(0.5).div(vec2(width, float(rows.node)))
    return vec4(center.mul(2).sub(1), 0, 1)
  })()
  const output = outputStruct(Fn(() => toTexel('uint', varying(vertexIndex)))())
  const points = new Points(new BufferGeometry(), passMaterial(name, output, position))
  points.geometry.setDrawRange(0, target.length)
  target.capacity.follow({ resize: (length) => points.geometry.setDrawRange(0, length) })
  points.geometry.boundingSphere = new Sphere()
  points.frustumCulled = false
  const { material } = points
  return {
    bank,
    output,
    material,
    draw: (shared) => drawInto(renderer, bank.back, Object.assign(points, { material: shared })),
    dispose: () => [points, points.geometry, material].forEach((each) => each.dispose?.()),
  }
}
