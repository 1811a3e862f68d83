import { createRef } from 'react'
import {
  Attractor,
  Behavior,
  Brush,
  Collider,
  ComputeField,
  ComputeParticles,
  FieldPlane,
  FieldSurface,
  FieldVolume,
  Preset,
  ReactionDiffusion,
  Smoke,
  Nozzle,
  useFieldTexture,
  VectorField,
  Waves,
} from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { createProfiler, exportPreset, modulesOf } from 'r3f-compute/core'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { cells, simulateField } from '../harness/field.jsx'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const HEAT = { heat: 'float' }
const diffusion = (
  <Behavior key="d" channels={HEAT} update={({ cell, laplacian }) => cell.heat.addAssign(laplacian.heat.mul(0.25))} />
)

onEveryHost((host) => {
  test('one step of diffusion, also across a workgroup, at each kind of edge', async () => {
    const { field, update } = await simulateField(
      host,
      { size: [5, 1], edges: 'clamp', initial: { heat: [0, 0, 1, 0, 0] } },
      diffusion,
    )
    await field.step()
    expect([...(await field.read('heat'))]).toEqual([0, 0.25, 0.5, 0.25, 0])
    for (const [edges, first, last, peak] of [
      ['clamp', 0.75, 0, 0.5],
      ['wrap', 0.5, 0.25, 0.5],
      ['zero', 0, 0, 0],
    ]) {
      await update(diffusion, { size: [300, 1], edges, initial: undefined })
      field.write(
        'heat',
        cells(300, (i) => Number(i === 0 || i === 128)),
      )
      await field.step()
      const heat = await field.read('heat')
      expect([heat[0], heat[299], ...(await field.read('heat', { start: 127, count: 3 }))]).toEqual([
        first,
        last,
        0.25,
        peak,
        0.25,
      ])
    }
  })

  test('in 3D, X varies fastest, passes see each other, and a repeat and a sample do what they say', async () => {
    const ref = createRef()
    const { field } = await simulateField(
      host,
      { size: [3, 4, 5], edges: 'wrap' },
      <Behavior
        ref={ref}
        channels={{ place: 'vec3', ahead: 'vec3', between: 'vec3', count: 'uint' }}
        params={{ rounds: 3 }}
        start={({ cell }) => cell.place.assign(cell.coord)}
        update={[
          ({ cell, at }) => cell.ahead.assign(at(1, -1, 7).place),
          ({ cell, sample }) => cell.between.assign(sample(cell.coord.add(vec3(-0.5, 0, 0.25))).ahead),
          { times: ({ rounds }) => rounds, repeat: ({ cell, at }) => cell.count.assign(at(1).count.add(1)) },
        ]}
      />,
    )
    await field.step()
    ref.current.rounds = 4
    await field.step()
    const ahead = (i) => [((i % 3) + 1) % 3, (Math.floor(i / 3) + 3) % 4, (Math.floor(i / 12) + 7) % 5]
    expect([...(await field.read('ahead'))]).toEqual(cells(60, ahead).flat())
    expectClose(await field.read('between', { start: 1, count: 1 }), [1.5, 3, 2.25], 1e-5)
    expect([new Set(await field.read('count')), (await field.stats()).compiles]).toEqual([new Set([7]), 1])
  })

  test('Gray-Scott keeps its fixed point, and equals a float64 reference', async () => {
    const [ref, side] = [createRef(), 12]
    const initial = { u: cells(side * side, () => 0.3887), v: cells(side * side, () => 0.2804) }
    const { field } = await simulateField(
      host,
      { size: side, edges: 'wrap', initial },
      <ReactionDiffusion ref={ref} feed={0.05} kill={0.059} speed={300} />,
    )
    await field.step(20)
    expectClose([...(await field.read('u')), ...(await field.read('v'))], [...initial.u, ...initial.v], 1e-3)

    let [u, v] = [cells(side * side, (i) => 1 - (i % 5) / 8), cells(side * side, (i) => (i % 7) / 20)]
    field.write('u', u)
    field.write('v', v)
    // That is 2.5 units a step, in three substeps.
    ref.current.speed = 150
    await field.step(4)
    const around = (a, i) =>
      [1, side - 1].reduce(
        (sum, d) => sum + a[i - (i % side) + ((i + d) % side)] + a[(i + d * side) % a.length],
        -4 * a[i],
      )
    for (let n = 0; n < 12; n++)
      [u, v] = [
        u.map((x, i) => x + (2.5 / 3) * (0.2097 * around(u, i) - x * v[i] ** 2 + 0.05 * (1 - x))),
        v.map((x, i) => x + (2.5 / 3) * (0.1049 * around(v, i) + u[i] * x ** 2 - 0.109 * x)),
      ]
    expectClose([...(await field.read('u')), ...(await field.read('v'))], [...u, ...v], 1e-5)
  })

  test('a wave goes at its speed, whatever the step, and stays out of a collider', async () => {
    const height = cells(400, (i) => Math.exp(-(((i - 199.5) / 8) ** 2)))
    const { field } = await simulateField(host, { size: [400, 1], initial: { height } }, [
      <Waves key={0} speed={1.5} damping={0} />,
      <Collider key={1} shape="box" position={[-1, 0, 0]} size={[0.1, 1, 1]} />,
    ])
    await field.step(48)
    const after = [...(await field.read('height'))]
    const crest = Math.max(...after.slice(200))
    expectClose([(after.indexOf(crest) - 199.5) / 100, crest], [1.2, 0.5], 0.011)
    expect(Math.max(...after.slice(0, 100).map(Math.abs))).toBeLessThan(1e-6)
  })

  test('the pointer and a nozzle paint each model, where they are', async () => {
    const models = [
      [<ReactionDiffusion key={0} speed={0} />, 'v', 1],
      [<Waves key={0} speed={0} />, 'rise', 1],
      [<Smoke key={0} iterations={1} buoyancy={0} />, 'dye', 3],
    ]
    const { field, update, element } = await simulateField(host, { size: 16 }, null)
    const { left, top } = element.getBoundingClientRect()
    for (const [model, channel, size] of models) {
      await update([
        model,
        <Brush key={1} radius={0.2} />,
        <Nozzle key={2} position={[-1.375, -0.875, 0]} radius={0.2} />,
      ])
      await field.step(0)
      dispatchEvent(new PointerEvent('pointermove', { clientX: left + 156.25, clientY: top + 31.25 }))
      field.write(
        channel,
        cells(256 * size, () => 0),
      )
      await field.step(2)
      const painted = [...(await field.read(channel))].flatMap((value, i) =>
        Math.abs(value) > 1e-3 ? [Math.floor(i / size)] : [],
      )
      expect([channel, ...new Set(painted)]).toEqual([channel, 4 * 16 + 2, 13 * 16 + 12])
    }
  })

  test('it shows upright as a plane, a surface, a volume and the map of a plain material, and frees it all', async () => {
    const live = trackGPUObjects()
    function Mapped() {
      return (
        <mesh position-z={3}>
          <planeGeometry args={[4, 4]} />
          <meshBasicMaterial map={useFieldTexture('paint')} />
        </mesh>
      )
    }
    const painter = (
      <Behavior
        key="p"
        channels={{ paint: 'vec3' }}
        start={({ cell }) => cell.paint.assign(vec3(cell.uv.xy.round(), 0))}
      />
    )
    const { field, update, picture, render } = await simulateField(host, { size: 8 }, painter)
    const corners = () =>
      [
        [40, 160],
        [160, 160],
        [40, 40],
      ].map((at) =>
        picture()
          .at(...at)
          .map((value) => Number(value > 110)),
      )
    const exercise = async (views) => {
      for (const [view, size] of views) {
        await update([painter, view], { size })
        await sleep(20)
        await field.step(0)
        await expect.poll(corners, { timeout: 30_000 }).toEqual([
          [0, 0, 0],
          [1, 0, 0],
          [0, 1, 0],
        ])
      }
      await render(null)
      await sleep(20)
      return live()
    }
    const mapped = [<Mapped key={0} />, <FieldPlane key={1} enabled={false} />]
    const baseline = await exercise([
      [null, 8],
      [mapped, 8],
      [mapped, 10],
      [<FieldSurface key={2} gloss={0} />, 8],
      [<FieldPlane key={3} />, [8, 8, 4]],
      [<FieldVolume key={4} samples={8} />, [8, 8, 8]],
    ])
    expect(
      await exercise([
        [null, 8],
        [null, [8, 8, 8]],
      ]),
    ).toEqual(baseline)
  })

  test('a field carries particles, in 2D and 3D', async () => {
    const particles = createRef()
    function Carried() {
      return (
        <ComputeParticles ref={particles} visible={false} initial={{ position: [-1, 0.5, 0.25] }}>
          <VectorField texture={useFieldTexture('flow')} strength={60} />
        </ComputeParticles>
      )
    }
    const children = [
      <Behavior key={0} channels={{ flow: 'vec3' }} start={({ cell }) => cell.flow.assign(cell.position)} />,
      <Carried key={1} />,
    ]
    for (const [size, z] of [
      [8, 0],
      [[8, 8, 8], 0.25],
    ]) {
      const view = await simulateField(host, { size, visible: false }, children)
      await particles.current.step()
      expectClose(await particles.current.read('velocity'), [-1, 0.5, z], 2e-3)
      await view.unmount()
    }
  })

  test('another module or size keeps the cells, reset replays, and a preset gives the same field', async () => {
    const { field, update } = await simulateField(
      host,
      { size: 24, seed: 3, prewarm: 0.05 },
      <ReactionDiffusion key={0} speed={60} />,
    )
    const before = await field.read('v')
    expect(Math.max(...before)).toBeGreaterThan(0.1)
    const copy = createRef()
    await mount(host, <Preset ref={copy} preset={exportPreset(field)} />)
    await field.step(2)
    field.reset()
    expect([await field.read('v'), await copy.current.read('v')]).toEqual([before, before])
    await update([<ReactionDiffusion key={0} speed={60} />, <Waves key={1} />], { size: [48, 24] })
    expect([...(await field.read('v'))]).toEqual([...before].flatMap((value) => [value, value]))
  })

  test('every control of every model at its ends leaves the field finite', async () => {
    for (const [Model, channel] of [
      [ReactionDiffusion, 'v'],
      [Waves, 'height'],
      [Smoke, 'velocity'],
    ]) {
      const ref = createRef()
      const { field } = await simulateField(host, { size: [9, 7, 5], edges: 'wrap', visible: false }, [
        <Model key={0} ref={ref} />,
        <Nozzle key={1} radius={1} strength={4} velocity={[5, 0, 0]} />,
      ])
      for (const [key, { min, max }] of Object.entries(Model.definition.params)) {
        for (const value of [min, max, undefined]) {
          ref.current[key] = value
          await field.step(3)
        }
      }
      expect(Math.max(...(await field.read(channel)).map(Math.abs))).toBeLessThan(100)
    }
  })
})

test('mistakes are named', async () => {
  const errors = []
  const onError = ({ message }) => errors.push(message)
  const { field, update } = await simulateField(webgpu, { size: 2, onError }, diffusion)
  expect(() => field.write('heat', [1, 2, 3, 4, 5])).toThrow('write("heat") must cover at most 4 cells, got 5')
  await expect(field.read('cold')).rejects.toThrow('the channel to read must be one of "heat", got "cold"')
  for (const [children, props] of [
    [<Attractor key={0} />],
    [<Behavior key={1} channels={HEAT} update={({ at }) => at(1).heat.assign(1)} />],
    [<Behavior key={2} update={({ cell }) => cell.heat.assign(1)} />],
    [[diffusion, <FieldPlane key={3} channel="cold" />]],
    [[diffusion, <FieldVolume key={4} />]],
    [diffusion, { size: [4, 0] }],
  ]) {
    await update(children, props)
    await field.step(0)
  }
  await mount(webgpu, [
    <ComputeParticles key={0} count={1} onError={onError}>
      <Smoke />
    </ComputeParticles>,
    <ComputeField key={1} size={2} initial={{ heat: [1] }} onError={onError}>
      {diffusion}
    </ComputeField>,
  ])
  await expect.poll(() => errors.length).toBe(8)
  expect(errors).toEqual(
    expect.arrayContaining(
      [
        '<Attractor> must be inside <ComputeParticles>, and is inside <ComputeField>',
        "another cell's heat can only be read",
        'cell.heat does not exist',
        '<FieldPlane>: channel must be one of "heat"',
        '<FieldVolume>: it needs a field with three sizes',
        'size must be one, two or three integers',
        '<Smoke> must be inside <ComputeField>',
        'initial.heat must cover 4 cells, got 1',
      ].map((part) => expect.stringContaining(part)),
    ),
  )
})

test('the panel and the profiler have fields', async () => {
  const ref = createRef()
  await mount(
    webgpu,
    [
      <ComputeField key={0} ref={ref} size={8}>
        <Waves />
      </ComputeField>,
      <ComputePanel key={1} />,
    ],
    { size: 640 },
  )
  const names = [...modulesOf({}, 'ComputeField').keys()].filter((name) => name !== 'FieldVolume')
  const profiler = createProfiler(ref.current)
  await ref.current.step()
  expect((await profiler.report()).passes.find(({ name }) => name === 'Waves')).toMatchObject({
    name: 'Waves',
    runs: 1,
    bytes: 64 * 16,
  })
  for (const name of names) {
    await page.getByRole('combobox', { name: 'Module to add' }).selectOptions(name)
    await page.getByRole('button', { name: 'Add module' }).click()
    await expect.element(page.getByRole('textbox', { name: `${name} name` }), { timeout: 60_000 }).toBeVisible()
  }
  expect(exportPreset(ref.current).children.map(({ type }) => type)).toEqual(['Waves', ...names])
})
