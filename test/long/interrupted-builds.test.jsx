// A render or a compute starts the animation loop of `WebGPURenderer`, even a disposed one, which then never goes.
import { createModule, defineModule, FieldSimulation, ParticleSimulation, waves } from 'r3f-compute/core'
import { expect, test, vi } from 'vitest'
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

onEveryHost((host) => {
  test.each(Object.keys(BUILDS))('disposed in the middle of its build, %s runs nothing more', async (name) => {
    const { gl } = (await mount(host, null, { size: 16 })).three
    const moments =
      host.backend === 'webgpu'
        ? { createComputePipelineAsync: gl.backend.device, compute: gl }
        : { [gl.isWebGLRenderer ? 'compile' : 'compileAsync']: gl }
    for (const [method, owner] of Object.entries(moments)) {
      const simulation = BUILDS[name](gl)
      const original = owner[method].bind(owner)
      const runs = (gl.isWebGLRenderer ? ['render'] : ['render', 'compute']).map((each) => vi.spyOn(gl, each))
      const interrupt = vi.fn(() => {
        simulation.dispose()
        for (const run of runs) run.mockClear()
      })
      const moment = vi.spyOn(owner, method).mockImplementationOnce((...args) => {
        queueMicrotask(interrupt)
        return original(...args)
      })
      await simulation.step(0)
      await sleep(100)
      expect(interrupt, `the first ${method}`).toHaveBeenCalledOnce()
      for (const run of runs) expect(run.mock.calls.length, `${run.getMockName()} after the first ${method}`).toBe(0)
      for (const spy of [...runs, moment]) spy.mockRestore()
    }
  })
})
