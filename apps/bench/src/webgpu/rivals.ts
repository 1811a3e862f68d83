import { EmitterShape, VFXParticleSystem } from 'core-vfx'
import { Fn, instancedArray, instanceIndex, uniform, vec4 } from 'three/tsl'
import type { BufferAttribute, WebGPURenderer } from 'three/webgpu'
import { DT, LAW } from '../workload.js'

export interface Rival {
  readonly frame: () => void
  /** Throws if it has not been doing its work. */
  check(): Promise<void>
}

async function lastOf(renderer: WebGPURenderer, attribute: BufferAttribute, count: number): Promise<Float32Array> {
  return new Float32Array(await renderer.getArrayBufferAsync(attribute, null, (count - 1) * 16, 16))
}

/** Kernels that only copy `length` vec4, one for each workgroup size. */
export function copyKernels(renderer: WebGPURenderer, length: number, sizes: readonly number[]): Rival[] {
  const [from, to] = [instancedArray(length, 'vec4'), instancedArray(length, 'vec4')]
  const fill = Fn(() => void from.element(instanceIndex).assign(vec4(instanceIndex.toFloat(), 1, 2, 3)))
  void renderer.compute(fill().compute(length))
  return sizes.map((size) => {
    const copy = Fn(() => void to.element(instanceIndex).assign(from.element(instanceIndex)))().compute(length, [size])
    return {
      frame: () => void renderer.compute(copy),
      async check() {
        const [index, , , last] = await lastOf(renderer, to.value, length)
        if (index !== Math.fround(length - 1) || last !== 3) throw new Error('The copy kernel did not copy.')
      },
    }
  })
}

/** The least that a frame can cost through three: one uniform written, and one dispatch. */
export function bareKernel(renderer: WebGPURenderer): () => void {
  const [values, time] = [instancedArray(64, 'float'), uniform(0)]
  const kernel = Fn(() => void values.element(instanceIndex).assign(time))().compute(64)
  return () => {
    time.value++
    void renderer.compute(kernel)
  }
}

/** r3f-vfx's engine with its nearest equivalents: friction for drag, and a floor for the box. */
export async function r3fVfx(renderer: WebGPURenderer, count: number): Promise<Rival> {
  const system = new VFXParticleSystem(renderer, {
    maxParticles: count,
    autoStart: false,
    lifetime: 1e4,
    emitterShape: EmitterShape.SPHERE,
    emitterRadius: [0, 1],
    gravity: [0, LAW.gravity, 0],
    attractors: [{ position: [...LAW.center], strength: LAW.strength }],
    friction: { intensity: LAW.drag },
    collision: { plane: { y: -LAW.half }, bounce: LAW.bounce, friction: 1 },
  })
  await system.init()
  // It takes a range that ends where it starts to be empty.
  system.spawn(0, 0, 0, count >> 1)
  system.spawn(0, 0, 0, count - (count >> 1))

  const frame = (): void => void system.update(DT)
  return {
    frame,
    async check() {
      const before = await lastOf(renderer, system.storage.velocities.value, count)
      frame()
      const velocity = await lastOf(renderer, system.storage.velocities.value, count)
      const [, y = NaN] = await lastOf(renderer, system.storage.positions.value, count)
      // It parks dead particles far below, and skips them.
      if (!(y >= -LAW.half) || velocity.every((value, i) => value === before[i]))
        throw new Error('r3f-vfx is not simulating.')
    },
  }
}
