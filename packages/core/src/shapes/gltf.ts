// The chunk that reads a glTF from a URL.
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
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

export async function loadModel(url: string, { draco, meshopt }: ModelDecoders): Promise<Object3D> {
  const dracoLoader = new DRACOLoader()
  if (draco) dracoLoader.setDecoderPath(draco.endsWith('/') ? draco : `${draco}/`)
  // three's loader waits for ever for a decoder that is missing, or is a server's page for any address.
  const failure = new Promise<never>((_resolve, reject) => {
    watchDracoDecoder(dracoLoader, (cause) => reject(new Error(DRACO_ADVICE, { cause })))
  })
  const loader = new GLTFLoader()
    .setDRACOLoader(dracoLoader)
    .setMeshoptDecoder((meshopt ?? MeshoptDecoder) as typeof MeshoptDecoder)
    .setKTX2Loader(skipsKTX2)
  try {
    return (await Promise.race([loader.loadAsync(url), failure])).scene
  } finally {
    dracoLoader.dispose()
  }
}
