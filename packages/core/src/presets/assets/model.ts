// The chunk that turns a glTF file into a geometry.
import type { GLTFLoaderPlugin, GLTFParser } from 'three/addons/loaders/GLTFLoader.js'
import { BufferAttribute, BufferGeometry, Color, Texture, Triangle, Vector3 } from 'three/webgpu'
import type { Object3D } from 'three/webgpu'
import { modelDecoders } from '../../shapes/downloads.js'
import { withLoader } from '../../shapes/gltf.js'
import { patchesOfMesh } from '../../shapes/mesh-patches.js'
import { surfacesOf } from '../../shapes/surfaces.js'
import { decodeText } from '../text.js'
import type { ModelAsset } from './asset.js'

/** As many as a collider takes. */
const MAX_TRIANGLES = 3_000_000

interface Resource {
  readonly uri?: string
  readonly bufferView?: number
}

function bytesOf(uri: string): ArrayBuffer {
  const text = atob(decodeURIComponent(uri.slice(uri.indexOf(',') + 1)))
  const bytes = new Uint8Array(text.length)
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i)
  return bytes.buffer
}

/** Reads buffers and images out of the file. three would fetch even these, which a content security policy may block. */
function selfContained(parser: GLTFParser): GLTFLoaderPlugin {
  const { buffers = [], images = [] } = parser.json as { buffers?: Resource[]; images?: Resource[] }
  const outside = [...buffers, ...images].find(({ uri }) => uri !== undefined && !/^data:/i.test(uri))
  if (outside)
    throw new Error(`It needs ${outside.uri!.slice(0, 80)}, which is not fetched. Export it as one .glb file.`)
  const loadBuffer = parser.loadBuffer.bind(parser)
  parser.loadBuffer = async (index) => (buffers[index]!.uri ? bytesOf(buffers[index]!.uri) : loadBuffer(index))
  parser.loadImageSource = async (index) => {
    const { uri, bufferView } = images[index]!
    const bytes: ArrayBuffer = uri ? bytesOf(uri) : await parser.getDependency('bufferView', bufferView!)
    const image = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha: 'none' })
    return Object.assign(new Texture(image), { needsUpdate: true })
  }
  return { name: 'self-contained' }
}

/** Each triangle takes the color that its material and maps have at its middle. */
async function colorsOf(scene: Object3D, vertices: number): Promise<BufferAttribute> {
  const colors = new BufferAttribute(new Float32Array(3 * vertices), 3)
  const [point, color] = [{ position: new Vector3(), normal: new Vector3(), color: 0 }, new Color()]
  let filled = 0
  for (const patches of (await patchesOfMesh(scene)).patches)
    for (let nth = 0; nth < patches.count; nth++) {
      patches.area(nth)
      patches.place(nth, 1 / 3, 1 / 3, point)
      const { r, g, b } = color.setHex(point.color)
      for (let corner = 0; corner < 3; corner++) colors.setXYZ(filled++, r, g, b)
    }
  return colors
}

async function merge(scene: Object3D): Promise<BufferGeometry> {
  const surfaces = await surfacesOf(scene)
  const triangles = surfaces.reduce((sum, surface) => sum + surface.triangles, 0)
  if (triangles > MAX_TRIANGLES) throw new Error(`It has ${triangles} triangles, and the limit is ${MAX_TRIANGLES}.`)
  const positions = new Float32Array(9 * triangles)
  const triangle = new Triangle()
  let filled = 0
  for (const surface of surfaces)
    for (let nth = 0; nth < surface.triangles; nth++) {
      surface.triangle(nth, triangle)
      for (const corner of [triangle.a, triangle.b, triangle.c]) corner.toArray(positions, 3 * filled++)
    }
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('color', await colorsOf(scene, filled))
    .center()
  const longest = Math.max(...geometry.boundingBox!.getSize(new Vector3()).toArray())
  if (!(longest > 0 && longest < Infinity)) throw new Error('Its meshes must have a size, and finite vertices.')
  return geometry.scale(1 / longest, 1 / longest, 1 / longest)
}

export async function decodeModel(file: File, kind: 'glb' | 'gltf'): Promise<ModelAsset> {
  const bytes = await file.arrayBuffer()
  if (kind === 'glb' && (bytes.byteLength < 20 || new DataView(bytes).getUint32(8, true) > bytes.byteLength))
    throw new Error('It is cut short. Was all of it downloaded?')
  const data = kind === 'glb' ? bytes : decodeText(new Uint8Array(bytes), false)
  const { scene } = await withLoader(modelDecoders(), (loader) => loader.register(selfContained).parseAsync(data, ''))
  if (!scene?.getObjectByProperty('isMesh', true)) throw new Error('Its scene has no mesh.')
  return Object.assign(await merge(scene), { scene })
}
