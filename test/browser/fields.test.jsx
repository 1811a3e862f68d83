import { createRef } from 'react'
import {
  Attractor,
  Behavior,
  ComputeField,
  ComputeParticles,
  FieldPlane,
  FieldVolume,
  Preset,
  ReactionDiffusion,
  Smoke,
  Waves,
} from 'r3f-compute'
import { exportPreset } from 'r3f-compute/core'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { cells, simulateField } from '../harness/field.jsx'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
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
})

once(() => {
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
})
