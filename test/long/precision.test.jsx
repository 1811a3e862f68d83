import { Behavior, Emitter, NBody, SpatialSort, Sprites } from 'r3f-compute'
import { expect, test } from 'vitest'
import { draw } from '../harness/flat-view.js'
import { classic, once, onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'

const COUNT = 256

onEveryHost((host) => {
  const [halved, rounding] = host.backend === 'webgpu' ? [true, 2 ** -10] : [false, 1e-6]

  test('half colors and sizes take a slot less, and survive writes, sorts and a change of precision', async () => {
    const positive = (length, seed) => scatter(length, 0.5, seed).map((value) => value + 0.5)
    const initial = { position: scatter(COUNT * 3, 1), color: positive(COUNT * 3, 2), size: positive(COUNT, 3) }
    initial.color.set([0, 1, 0])
    initial.size[0] = 0
    const { sim, update } = await simulate(host, { initial, precision: 'half' }, null)
    const expectKept = async () => {
      await sim.step()
      for (const [name, values] of Object.entries(initial))
        expectClose(await sim.read(name), values, name === 'position' ? 0 : rounding)
    }
    await expectKept()
    const { gpuBytes } = await sim.stats()
    sim.write('size', initial.size.reverse())
    await expectKept()
    await update(<SpatialSort />)
    await expectKept()
    await update(null, { precision: 'full' })
    await expectKept()
    expect(gpuBytes / (await sim.stats()).gpuBytes).toBe(halved ? 2 / 3 : 1)
  })

  test("a module's own half attribute is stepped, and others see a half mass", async () => {
    const { sim } = await simulate(
      host,
      { initial: { position: [0, 0, 0, 1, 0, 0], mass: [0.1, 3] }, precision: { mass: 'half' }, timeStep: 1 },
      [
        <NBody key={0} strength={1} softening={0} />,
        <Behavior
          key={1}
          attributes={{ heat: { type: 'vec2', precision: 'half' } }}
          force={({ particle }) => particle.heat.addAssign(particle.mass.negate())}
        />,
      ],
    )
    await sim.step()
    expectClose(
      [...(await sim.read('velocity')), ...(await sim.read('heat'))],
      [3, 0, 0, -0.1, 0, 0, -0.1, -0.1, -3, -3],
      rounding,
    )
  })

  test('the picture is the same, with the palette for those that have no color', async () => {
    const system = [
      <Emitter key={0} particleSize={[1, 3]} />,
      <Emitter key={1} color="orange" position-x={-0.5} />,
      <Sprites key={2} size={0.05} />,
    ]
    const pictures = []
    for (const precision of ['full', 'half'])
      pictures.push((await draw(host, { count: 100, prewarm: 1, precision }, system)).picture())
    expect(pictures[0].lit().length).toBeGreaterThan(500)
    expect(pictures[1].data.filter((value, i) => Math.abs(value - pictures[0].data[i]) > 4).length).toBeLessThan(20)
  })
})

once(() => {
  test.each([
    [/<ComputeParticles>: position cannot have half precision/, { position: 'half' }],
    [/each key of precision must be one of .* got "heat"/, { heat: 'half' }],
    [/precision must be "full", "half", or an object .* got "low"/, 'low'],
  ])('it is refused by name: %s', async (message, precision) => {
    const errors = []
    await simulate(classic, { count: 4, precision, onError: (error) => errors.push(error) }, null).catch(() => {})
    expect(errors.map(String)).toEqual([expect.stringMatching(message)])
  })
})
