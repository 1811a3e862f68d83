// MLS-MPM as the browser demos write it, at its best: a dense grid, global atomics, and particles that are sorted by cell.
import type { GPU } from './gpu.js'
import { download } from './span.js'

/** Lengths count in cells, and time in substeps. */
export interface Jelly {
  readonly position: Float32Array
  readonly velocity: Float32Array
  /** Cells along each side of the grid, which starts at the origin. */
  readonly side: number
  /** Lamé's parameters, for each unit of density. */
  readonly mu: number
  readonly lambda: number
}

const GROUP_SIZE = 128

/** Unrolled, so that the weights stay in registers. */
const forEachNode = (body: string): string =>
  `let corner = floor(position - 0.5);
  let f = position - corner;
  let w0 = 0.5 * (1.5 - f) * (1.5 - f);
  let w1 = 0.75 - (f - 1) * (f - 1);
  let w2 = 0.5 * (f - 0.5) * (f - 0.5);
  let first = u32(corner.x) + SIDE * (u32(corner.y) + SIDE * u32(corner.z));
  ${Array.from({ length: 27 }, (_, n) => {
    const [x, y, z] = [n % 3, Math.floor(n / 3) % 3, Math.floor(n / 9)]
    return `{
      let weight = w${x}.x * w${y}.y * w${z}.z;
      let offset = vec3f(${x}, ${y}, ${z}) - f;
      let node = first + ${x} + SIDE * (${y} + SIDE * ${z});
      ${body}
    }`
  }).join('\n')}`

const shaderOf = (count: number, { side, mu, lambda }: Jelly): string => `
  const COUNT = ${count}u;
  const SIDE = ${side}u;
  const UNIT = 1048576.0;
  const IDENTITY = mat3x3f(1, 0, 0, 0, 1, 0, 0, 0, 1);
  // Eight arrays: the position, the velocity, and the columns of the velocity gradient and of the deformation.
  @group(0) @binding(0) var<storage, read_write> particles: array<vec4f>;
  @group(0) @binding(1) var<storage, read_write> atomicSums: array<atomic<i32>>;
  @group(0) @binding(2) var<storage, read_write> sums: array<vec4i>;
  @group(0) @binding(3) var<storage, read_write> velocities: array<vec4f>;

  fn load(i: u32, slot: u32) -> vec3f { return particles[slot * COUNT + i].xyz; }
  fn store(i: u32, slot: u32, value: vec3f) { particles[slot * COUNT + i] = vec4f(value, 0); }
  fn loadMatrix(i: u32, slot: u32) -> mat3x3f { return mat3x3f(load(i, slot), load(i, slot + 1), load(i, slot + 2)); }
  fn storeMatrix(i: u32, slot: u32, m: mat3x3f) { store(i, slot, m[0]); store(i, slot + 1, m[1]); store(i, slot + 2, m[2]); }

  @compute @workgroup_size(${GROUP_SIZE}) fn toGrid(@builtin(global_invocation_id) id: vec3u) {
    if (id.x >= COUNT) { return; }
    let position = load(id.x, 0);
    let velocity = load(id.x, 1);
    let deformation = loadMatrix(id.x, 5);
    let stress = ${mu} * (deformation * transpose(deformation) - IDENTITY) + ${lambda} * log(determinant(deformation)) * IDENTITY;
    let affine = loadMatrix(id.x, 2) - 4 * stress;
    ${forEachNode(`let share = vec4i(round(UNIT * weight * vec4f(velocity + affine * offset, 1)));
      ${[0, 1, 2, 3].map((part) => `atomicAdd(&atomicSums[4 * node + ${part}], share[${part}]);`).join(' ')}`)}
  }

  @compute @workgroup_size(${GROUP_SIZE}) fn solve(@builtin(global_invocation_id) id: vec3u) {
    let sum = vec4f(sums[id.x]);
    velocities[id.x] = sum / max(sum.w, 1);
    if (sum.w != 0) { sums[id.x] = vec4i(); }
  }

  @compute @workgroup_size(${GROUP_SIZE}) fn fromGrid(@builtin(global_invocation_id) id: vec3u) {
    if (id.x >= COUNT) { return; }
    let position = load(id.x, 0);
    var velocity = vec3f();
    var gradient = mat3x3f();
    ${forEachNode(`let part = weight * velocities[node].xyz;
      velocity += part;
      gradient += mat3x3f(part * (4 * offset.x), part * (4 * offset.y), part * (4 * offset.z));`)}
    store(id.x, 0, position + velocity);
    store(id.x, 1, velocity);
    storeMatrix(id.x, 2, gradient);
    storeMatrix(id.x, 5, (IDENTITY + gradient) * loadMatrix(id.x, 5));
  }`

export interface AtomicsMPM {
  /** Goes back to the start, where the particles are sorted. The sort is on the CPU, and is not timed. */
  reset(): void
  step(substeps: number): void
  /** In the order of the given particles. */
  positions(): Promise<Float32Array>
}

export function atomicsMPM({ device }: GPU, jelly: Jelly): AtomicsMPM {
  const { position, velocity, side } = jelly
  const count = position.length / 3
  const cells = Uint32Array.from({ length: count }, (_, i) =>
    [2, 1, 0].reduce((cell, axis) => cell * side + Math.floor(position[3 * i + axis]! - 0.5), 0),
  )
  const order = cells.map((_cell, i) => i).toSorted((a, b) => cells[a]! - cells[b]!)
  const start = new Float32Array(32 * count)
  order.forEach((from, to) => {
    start.set(position.subarray(3 * from, 3 * from + 3), 4 * to)
    start.set(velocity.subarray(3 * from, 3 * from + 3), 4 * (count + to))
    for (const axis of [0, 1, 2]) start[4 * ((5 + axis) * count + to) + axis] = 1
  })

  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST | GPUBufferUsage.COPY_SRC
  const [particles, sums, velocities] = [start.byteLength, 16 * side ** 3, 16 * side ** 3].map((size) =>
    device.createBuffer({ size, usage }),
  )
  const module = device.createShaderModule({ code: shaderOf(count, jelly) })
  const kernels = (
    [
      ['toGrid', count, [0, 1]],
      ['solve', side ** 3, [2, 3]],
      ['fromGrid', count, [0, 3]],
    ] as const
  ).map(([entryPoint, threads, bindings]) => {
    const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module, entryPoint } })
    const entries = bindings.map((binding) => ({ binding, resource: [particles, sums, sums, velocities][binding]! }))
    const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries })
    return { pipeline, group, groups: Math.ceil(threads / GROUP_SIZE) }
  })
  return {
    reset: () => device.queue.writeBuffer(particles!, 0, start),
    step(substeps) {
      const encoder = device.createCommandEncoder()
      const pass = encoder.beginComputePass()
      for (const { pipeline, group, groups } of Array.from({ length: substeps }, () => kernels).flat()) {
        pass.setPipeline(pipeline)
        pass.setBindGroup(0, group)
        pass.dispatchWorkgroups(groups)
      }
      pass.end()
      device.queue.submit([encoder.finish()])
    },
    async positions() {
      const [state, result] = [new Float32Array(await download(device, particles!)), new Float32Array(3 * count)]
      order.forEach((from, to) => result.set(state.subarray(4 * to, 4 * to + 3), 3 * from))
      return result
    },
  }
}
