import { createElement, createRef } from 'react'
import {
  Attractor,
  Behavior,
  Collider,
  ComputeParticles,
  createComponent,
  defineModule,
  Emitter,
  Gravity,
  param,
  ParticleTrails,
  Sprites,
  VectorField,
} from 'r3f-compute'
import { createProfiler } from 'r3f-compute/core'
import { DataTexture, FloatType, LinearFilter, NearestFilter, RGBAFormat } from 'three'
import { expression, float, Fn, vec2, vec4 } from 'three/tsl'
import { BoxGeometry, Mesh, NodeMaterial } from 'three/webgpu'
import { expect, test, vi } from 'vitest'
import { forgive } from '../harness/console.js'
import { errorLog, thrower } from '../harness/errors.js'
import { simulateField } from '../harness/field.jsx'
import { draw } from '../harness/flat-view.js'
import { classic, compatibility, once, onEveryHost, ownDevice, webgl, webgpu } from '../harness/hosts.jsx'
import { impose } from '../harness/impose.js'
import { mount, simulate, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'
import { IPHONE, IPHONE_A10, SAFARI_WEBGPU, STRICTEST } from '../harness/profiles.js'

const one = { initial: { position: [0, 0, 0] } }
const times = (length, make) => Array.from({ length }, (_, i) => make(i))
/** What three itself logs of a shader that has failed. */
const THREE_LOG = /Shader Error|pipeline creation failed|error\] at line|WGSL|Invalid|TSL:|ShaderModule|address space/

const counters = (length) => {
  const names = times(length, (i) => `extra${i}`)
  const force = ({ particle }) => {
    names.forEach((name, i) => particle[name].addAssign(vec4(i, 1, 2, float(particle.id))))
    // So one draw needs them all.
    for (const name of names) particle.mass.addAssign(particle[name].dot(vec4(1)))
  }
  return <Behavior key="counters" attributes={Object.fromEntries(names.map((name) => [name, 'vec4']))} force={force} />
}

const floats = (filter) =>
  Object.assign(new DataTexture(Float32Array.of(3, 0, 0, 1), 1, 1, RGBAFormat, FloatType), {
    minFilter: filter,
    magFilter: filter,
    needsUpdate: true,
  })

const Sampler = createComponent(
  defineModule({
    name: 'Sampler',
    params: { map: param.texture() },
    force: ({ particle, params }) => void particle.mass.mulAssign(params.map.sample(vec2(0.5)).level(0).r),
  }),
)

/** A draw with a broken program raises some. Each call lowers one. */
function clearErrorFlags({ backend }, renderer) {
  if (backend === 'webgl') for (let i = 0; i < 4; i++) renderer.getContext().getError()
}

function brokenMesh(colorNode) {
  const object = new Mesh(new BoxGeometry(), Object.assign(new NodeMaterial(), { colorNode }))
  return { object, dispose: () => [object.geometry, object.material].forEach((each) => each.dispose()) }
}

onEveryHost((host) => {
  test.each([IPHONE, IPHONE_A10])(
    'at $bytesPerPixel bytes a pixel and 16 texture units, 140 bytes a particle step, move to new memory and draw',
    async (profile) => {
      impose(profile)
      const children = [
        counters(7),
        <Gravity key="g" acceleration={[0, 0, 1]} />,
        <Sprites key="s" size={0.2} color="red" />,
      ]
      const { sim, update, picture } = await draw(host, { ...one, count: 2, timeStep: 1 }, children)
      await sim.step()
      await update(children, { count: 3 })
      await sim.step()
      for (const i of [0, 6])
        expect([...(await sim.read(`extra${i}`))]).toEqual([2 * i, 2, 4, 0, 2 * i, 2, 4, 2, i, 1, 2, 2])
      expectClose(await sim.read('position', { count: 1 }), [0, 0, 3], 0)
      expect(picture().center).toEqual([255, 0, 0])
    },
  )

  test('a texture may go from bytes to unfiltered floats and back, in any frame, on a device that cannot filter them', async () => {
    impose(STRICTEST)
    const [sampler, sprites] = [createRef(), createRef()]
    const bytes = Object.assign(new DataTexture(Uint8Array.of(51, 0, 0, 255), 1, 1), {
      magFilter: LinearFilter,
      needsUpdate: true,
    })
    const { sim, frame } = await draw(host === webgpu ? compatibility : host, one, [
      <Sampler key={0} ref={sampler} map={bytes} />,
      <Sprites key={1} ref={sprites} map={bytes} />,
    ])
    for (const [map, red] of [
      [floats(NearestFilter), 3],
      [bytes, 0.2],
    ]) {
      frame()
      sampler.current.map = sprites.current.map = map
      frame()
      sim.write('mass', [1])
      await sim.step()
      expectClose(await sim.read('mass'), red, 1e-3)
    }
  })

  test('filtered floats are read, or refused with the extension named', async () => {
    impose(STRICTEST)
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(host === webgpu ? compatibility : host, { ...one, timeStep: 1, onError })
    await update(<VectorField texture={floats(LinearFilter)} />)
    await sim.step()
    const refusal = expect.stringMatching(/^<VectorField>: texture: .*OES_texture_float_linear/)
    expect([messages, (await sim.read('velocity'))[0]]).toEqual(host.backend === 'webgpu' ? [[], 3] : [[refusal], 0])
  })

  test.each([
    ['a driver refuses', () => expression('noSuchThing', 'vec4'), /noSuchThing/],
    ['throws', () => Fn(thrower)(), /oops/],
  ])('a drawing or a view whose shader %s is an error that names it', async (_name, colorNode, reason) => {
    const { messages, onError } = errorLog()
    const Drawing = createComponent(defineModule({ name: 'Drawing', draw: () => brokenMesh(colorNode()) }))
    const View = createComponent(
      defineModule({ name: 'View', channels: { heat: 'float' }, view: () => brokenMesh(colorNode()) }),
    )
    const views = [
      await draw(host, { ...one, onError }, <Drawing />),
      await simulateField(host, { size: 2, onError }, <View />),
    ]
    for (const [i, { sim, field, frame, three }] of views.entries()) {
      await expect.poll(() => (frame(), (sim ?? field).store.getState().status)).toBe('error')
      expect(messages[i]).toMatch(new RegExp(`^<${i ? 'View' : 'Drawing'}>: its drawing failed to compile: `))
      expect(messages[i]).toMatch(reason)

      clearErrorFlags(host, three.gl)
      frame()
    }
    await sleep(50)
    expect(messages).toHaveLength(2)
    forgive(THREE_LOG)
  })

  test('a pass that compiles at its first use, and fails, is an error too', async () => {
    const { messages, onError } = errorLog()
    const { sim, three } = await simulate(host, { count: 1, onError })
    impose({ textureUnits: 1, variableBytes: 1 })
    sim.write('velocity', [1, 2, 3])
    await expect
      .poll(() => messages)
      .toEqual([expect.stringMatching(/^<ComputeParticles>: its pass "write" failed to compile: .*exceeds/)])
    expect(sim.store.getState().status).toBe('error')
    clearErrorFlags(host, three.gl)
    await sleep(50)
    forgive(THREE_LOG)
  })

  test('the test for NaN does no arithmetic, which fast math could fold away', async () => {
    const { sim } = await simulate(
      host,
      one,
      <Behavior force={({ particle, allPairs }) => allPairs(({ other }) => particle.mass.addAssign(other.mass))} />,
    )
    const [{ code }] = (await createProfiler(sim).report()).passes
    const operands = [...code.matchAll(/(?:bitcast<u32>|floatBitsToUint)\( ?([\w.]+)/g)].map(([, operand]) => operand)
    expect(operands.length).toBeGreaterThanOrEqual(4)
    for (const operand of operands) {
      const [, source] = new RegExp(`\\b${operand.split('.')[0]} = (.*);`).exec(code)
      expect(source).not.toMatch(/\b(dot|abs)\(/)
    }
  })
})

once(() => {
  test.each([webgl, classic])('$name refuses what 16 texture units cannot hold, by name', async (host) => {
    impose(IPHONE)
    const { messages, onError } = errorLog()
    const { sim, update } = await simulate(host, { ...one, onError })
    await update(counters(14))
    await sim.step()
    await update([counters(12), ...times(3, (i) => <Sampler key={i} name={`${i}`} />)])
    await sim.step()
    expect(messages).toEqual([
      expect.stringContaining("this device's MAX_TEXTURE_IMAGE_UNITS allows 15"),
      expect.stringMatching(/<Sampler name="2"> failed to compile together: .*MAX_TEXTURE_IMAGE_UNITS\(16\)/s),
    ])
  })

  test.each([webgl, classic])('$name draws the 30,240,000 vertices of long trails in two draws', async (host) => {
    impose({ validateOnly: true })
    const drawArrays = vi.spyOn(WebGL2RenderingContext.prototype, 'drawArrays')
    const { frame } = await draw(host, { count: 420_000 }, <ParticleTrails />, { size: 8 })
    drawArrays.mockClear()
    frame(0)
    expect(drawArrays.mock.calls.map(([, ...span]) => span).filter(([, length]) => length > 3)).toEqual([
      [0, 30_000_000],
      [30_000_000, 240_000],
    ])
    drawArrays.mockRestore()
  })

  test("past WGSL's 8,192 bytes of variables the modules are refused with the compiler's reason, and the others run on", async () => {
    impose(SAFARI_WEBGPU)
    const { messages, onError } = errorLog()
    // Emitters of different shapes do not share their code.
    const shapes = ['point', 'sphere', 'box', 'cone', 'disc', 'ring', 'line']
    const emitters = (length) => times(length, (i) => <Emitter key={i} name={`${i}`} shape={shapes[i]} rate={60} />)
    const { sim, update } = await simulate(webgpu, { count: 100, onError }, emitters(4))
    await update(emitters(7))
    await sim.step()
    expect(messages).toEqual([
      expect.stringMatching(/<Emitter name="6"> failed to compile together: .*exceeds 8192 bytes/),
    ])
    expect(await sim.stats()).toMatchObject({ alive: 4, compiles: 1 })
    await sleep(50)
    forgive(THREE_LOG)
  })

  test('a stage that is refused by itself gets the reason from the compilation info', async () => {
    impose({ variableBytes: 1 })
    await expect(simulate(webgpu, { ...one, onError() {} }, <Collider />)).rejects.toThrow(
      /^<Collider>: its constrain stage failed to compile: .* exceeds 1 bytes/,
    )
  })

  test('past 16 kB of uniforms the modules are refused with the limit named', async () => {
    impose({ validateOnly: true })
    // Each is a kind of its own, and so has uniforms of its own.
    const attractors = times(260, (i) => createElement(createComponent({ ...Attractor.definition }), { key: i }))
    await expect(simulate(compatibility, { ...one, onError() {} }, attractors)).rejects.toThrow(
      /failed to compile together: .*maxUniformBufferBindingSize is 16384/,
    )
    await sleep(50)
    forgive(/uniform buffer/i)
  })

  test('a device is only destroyed once its work is done, or Firefox would stop painting', async () => {
    const view = await mount(ownDevice, <ComputeParticles count={1} />)
    const { device } = view.three.gl.backend
    const destroy = vi.spyOn(device, 'destroy')
    const { promise, resolve } = Promise.withResolvers()
    // The harness waits for the queue first, and then the library does.
    const done = vi.spyOn(device.queue, 'onSubmittedWorkDone').mockResolvedValueOnce().mockReturnValue(promise)
    await view.unmount()
    await expect.poll(() => done.mock.calls.length).toBe(2)
    expect(destroy).not.toHaveBeenCalled()
    resolve()
    expect((await device.lost).reason).toBe('destroyed')
  })
})
