// The chunk that reads a glTF.
import type { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js'
import { CompressedTexture, type Object3D } from 'three/webgpu'
import { watchDracoDecoder } from '../gpu/three-compat/draco.js'
import type { ModelDecoders } from './downloads.js'

const DRACO_ADVICE =
  "Its Draco decoder did not load. Serve three's examples/jsm/libs/draco/ folder, and call setModelDecoders({ draco: '/draco/' })."

/** Only the GPU could read the pixels of a KTX2 image, so it is not worth a decoder. */
const skipsKTX2 = {
  load: (_url: string, onLoad: (texture: CompressedTexture) => void) => onLoad(new CompressedTexture([], 1, 1)),
} as KTX2Loader

/** Its module compiles WebAssembly as it loads, which a content security policy may forbid. So only a file that needs it does. */
const lazyMeshopt = {
  supported: true,
  decodeGltfBufferAsync: async (...args) => {
    const { MeshoptDecoder: decoder } = await import('three/addons/libs/meshopt_decoder.module.js')
    return decoder.decodeGltfBufferAsync(...args)
  },
} as typeof MeshoptDecoder

export async function loadModel(url: string, decoders: ModelDecoders): Promise<Object3D> {
  return (await withLoader(decoders, (loader) => loader.loadAsync(url))).scene
}

/** Lends `load` a loader that has every decoder. */
export async function withLoader<Result>(
  { draco, meshopt }: ModelDecoders,
  load: (loader: GLTFLoader) => Promise<Result>,
): Promise<Result> {
  const dracoLoader = new DRACOLoader()
  if (draco) dracoLoader.setDecoderPath(draco.endsWith('/') ? draco : `${draco}/`)
  // three's loader waits for ever for a decoder that is missing, or is a server's page for any address.
  const failure = new Promise<never>((_resolve, reject) => {
    watchDracoDecoder(dracoLoader, (cause) => reject(new Error(DRACO_ADVICE, { cause })))
  })
  const loader = new GLTFLoader()
    .setDRACOLoader(dracoLoader)
    .setMeshoptDecoder((meshopt ?? lazyMeshopt) as typeof MeshoptDecoder)
    .setKTX2Loader(skipsKTX2)
  try {
    return await Promise.race([load(loader), failure])
  } finally {
    dracoLoader.dispose()
  }
}
