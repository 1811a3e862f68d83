// A render or a compute starts the animation loop of `WebGPURenderer`, even a disposed one, which then never goes.
import { createModule, defineModule, FieldSimulation, ParticleSimulation, waves } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'

/** A definition of its own keeps a simulation from sharing the shaders of the one before. */
const unshared = () =>
  createModule(defineModule({ name: 'Push', force: ({ particle }) => void particle.acceleration.x.addAssign(1) }))

const BUILDS = {
  particles: (renderer) => new ParticleSimulation(renderer, { count: 8 }).add(unshared()),
  'a trial of workgroup sizes': (renderer) =>
    new ParticleSimulation(renderer, { count: 8, workgroupSize: 'auto' }).add(unshared()),
  'a field': (renderer) => new FieldSimulation(renderer, { size: [8, 8] }).add(createModule(waves)),
}

/** Reports the calls of some of an object's methods, until the function that it returns is called. */
function watchCalls(object, methods, onCall) {
  const originals = methods.filter((method) => object[method]).map((method) => [method, object[method]])
  for (const [method, original] of originals) {
    object[method] = (...args) => {
      onCall(method)
      return original.apply(object, args)
    }
  }
  return () => Object.assign(object, Object.fromEntries(originals))
}

onEveryHost((host) => {
  test.each(Object.keys(BUILDS))('disposed in the middle of its build, %s runs nothing more', async (name) => {
    const { gl } = (await mount(host, null, { size: 16 })).three
    const moments =
      host.backend === 'webgpu'
        ? { createComputePipelineAsync: gl.backend.device, compute: gl }
        : { [gl.isWebGLRenderer ? 'compile' : 'compileAsync']: gl }
    for (const [method, owner] of Object.entries(moments)) {
      const simulation = BUILDS[name](gl)
      let late = null
      const interrupt = () => {
        simulation.dispose()
        late ??= []
      }
      const stops = [
        watchCalls(owner, [method], () => queueMicrotask(interrupt)),
        watchCalls(gl, ['render', 'compute'], (each) => late?.push(each)),
      ]
      await simulation.step(0)
      await sleep(100)
      for (const stop of stops.toReversed()) stop()
      expect(late, `calls after the first ${method}`).toEqual([])
    }
  })
})
