// Each case changes three under the library, as a new release might, and expects an error that names the change.
import { ComputeParticles, Gravity, Sprites } from 'r3f-compute'
import { createProfiler } from 'r3f-compute/core'
import { AssignNode, Node, NodeBuilder, REVISION, TextureNode } from 'three/webgpu'
import { expect, onTestFinished, test, vi } from 'vitest'
import { complaints, forgive } from '../harness/console.js'
import { classic, compatibility, loseGPU, onEveryHost, ownDevice, webgl, webgpu } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { above } from '../harness/numbers.js'

const changed = (name) => `three's ${name} has changed in r${REVISION}.`

function after(object, method, then) {
  const original = object[method]
  vi.spyOn(object, method).mockImplementation(function (...args) {
    const result = original.apply(this, args)
    then(result, this, ...args)
    return result
  })
}

function remove(object, name) {
  const descriptor = Object.getOwnPropertyDescriptor(object, name)
  delete object[name]
  onTestFinished(() => void Object.defineProperty(object, name, descriptor))
}

/** Mounts a simulation after `change`, and returns the message of its first error. */
async function errorAfter(host, change, children) {
  const view = await mount(host, null)
  change(view.three.gl)
  const errors = []
  await view.render(
    <ComputeParticles count={8} onError={({ message }) => errors.push(message)}>
      <Gravity />
      {children ?? <Sprites />}
    </ComputeParticles>,
  )
  await expect.poll(() => view.frame() ?? errors.length).toBeGreaterThan(0)
  return errors[0]
}

const ON_EVERY_HOST = {
  'getDataFromNode().assign': () =>
    after(AssignNode.prototype, 'setup', (_result, { targetNode }, builder) => {
      builder.getDataFromNode(targetNode.node ?? targetNode).assign = false
    }),
  // Nodes reach the builder's list by another way than its method.
  addNode: () => {
    const build = Reflect.get(Node.prototype, 'build')
    vi.spyOn(Node.prototype, 'build').mockImplementation(function (builder, ...rest) {
      delete builder.addNode
      return build.call(this, builder, ...rest)
    })
  },
  getDataFromNode: () =>
    after(NodeBuilder.prototype, 'build', (_result, builder) => (builder.getDataFromNode = undefined)),
}

const ON_WEBGPU = {
  createComputePipeline: ({ backend }) => (backend.createComputePipeline = undefined),
  createStorageAttribute: ({ backend }) =>
    after(backend, 'createStorageAttribute', (_result, _backend, attribute) => {
      backend.get(attribute).gpuBuffer = backend.device.createBuffer({ size: 16, usage: GPUBufferUsage.STORAGE })
    }),
  'error scope around a pipeline': ({ backend }) => (backend.createComputePipeline = () => {}),
}

const ON_WEBGL = { setupUV: () => remove(TextureNode.prototype, 'setupUV') }

onEveryHost((host) => {
  const changes = { ...ON_EVERY_HOST, ...(host.backend === 'webgpu' ? ON_WEBGPU : ON_WEBGL) }
  test.each(Object.keys(changes))('a change of %s is named', async (name) => {
    expect(await errorAfter(host, changes[name])).toContain(changed(name))
    forgive(/setupUV is not a function/)
  })
})

onEveryHost(
  (host) => {
    test('a build that would be made again for each copy is named', async () => {
      const change = ({ _nodes: nodes }) => {
        const getForCompute = nodes.getForCompute.bind(nodes)
        nodes.getForCompute = (node) => ({
          ...getForCompute(Object.hasOwn(node, 'isComputeNode') ? node : Object.getPrototypeOf(node)),
        })
      }
      expect(await errorAfter(host, change)).toContain(changed('nodeBuilderState'))
    })
  },
  [webgpu, compatibility],
)

onEveryHost(
  (host) => {
    test('the profiler shares the timestamps that three has put on a pass', async () => {
      const { sim, three } = await simulate({ ...host, ...ownDevice }, { count: 16_384 }, <Gravity />)
      const { backend } = three.gl
      const querySet = backend.device.createQuerySet({ type: 'timestamp', count: 4 })
      const timestampWrites = { querySet, beginningOfPassWriteIndex: 2, endOfPassWriteIndex: 3 }
      backend.initTimestampQuery = (...args) => Object.assign(args.at(-1), { timestampWrites })
      const used = []
      after(GPUCommandEncoder.prototype, 'beginComputePass', (_pass, _encoder, pass) => used.push(pass.timestampWrites))
      const profiler = createProfiler(sim)
      await sim.step()
      expect((await profiler.report()).passes).toMatchObject([{ runs: 1, milliseconds: above(0) }])
      expect(used).toHaveLength(1)
      expect(used[0]).toBe(timestampWrites)
    })
  },
  [webgpu],
)

onEveryHost(
  (host) => {
    test('a nodes handler with no output hook is named', async () => {
      const change = () => {
        const build = Reflect.get(NodeBuilder.prototype, 'build')
        vi.spyOn(NodeBuilder.prototype, 'build').mockImplementation(function () {
          delete this.context.getOutput
          return build.call(this)
        })
      }
      expect(await errorAfter(host, change)).toContain(changed('getOutput'))
    })
  },
  [classic],
)

onEveryHost(
  (host) => {
    test('a renderer that can no longer be restarted is named', async () => {
      const errors = []
      const onDeviceLost = vi.fn()
      const { three } = await simulate(host, { count: 8, onDeviceLost, onError: ({ message }) => errors.push(message) })
      const restore = loseGPU(three.gl)
      await expect.poll(() => onDeviceLost.mock.calls.length).toBe(1)
      delete three.gl._initPromise
      restore()
      await expect.poll(() => errors.join()).toContain(changed('_initPromise'))
      expect(complaints.splice(0).filter((message) => !message.includes('Lost'))).toEqual([])
    })
  },
  [webgl],
)
