// One WebGPU device of each kind serves all tests of a page, so that a shader is compiled once and not in every test.
const devices = new Map()

/** Dawn reuses a pipeline with the same code for as long as one is alive. */
function retainPipelines(device) {
  const retained = []
  for (const method of ['createComputePipeline', 'createComputePipelineAsync', 'createRenderPipeline']) {
    device[method] = (descriptor) => {
      retained.push(GPUDevice.prototype[method].call(device, descriptor))
      return retained.at(-1)
    }
  }
}

async function request(isFull) {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' })
  const requiredLimits = {}
  for (const name in adapter.limits) requiredLimits[name] = adapter.limits[name]
  const device = await adapter.requestDevice(isFull ? { requiredLimits, requiredFeatures: [...adapter.features] } : {})
  retainPipelines(device)
  void device.lost.then(() => devices.delete(isFull))
  return device
}

/** With `isFull` it has all that the adapter offers, and otherwise the least that WebGPU promises. */
export function sharedDevice(isFull) {
  if (!devices.has(isFull)) devices.set(isFull, request(isFull))
  return devices.get(isFull)
}
