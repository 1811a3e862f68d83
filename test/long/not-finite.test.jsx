import { Behavior, Boundary, Flock, Liquid, NBody, NeighborCount, ParticleCollisions, ParticleLife } from 'r3f-compute'
import { If, uint, uintBitsToFloat } from 'three/tsl'
import { expect, test } from 'vitest'
import { onEveryHost, THREE_HOSTS } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose, expectFinite, scatter } from '../harness/numbers.js'

const COUNT = 600
const SICK = 6

/** Makes an attribute NaN in three particles and infinite in three. A parameter keeps the compiler from seeing it. */
const poison = (name, stage = 'constrain') => (
  <Behavior
    key={name}
    deps={[name]}
    params={{ exponent: 255 }}
    {...{
      [stage]({ particle, params }) {
        const bits = uint(params.exponent)
          .shiftLeft(uint(23))
          .bitOr(particle.id.mod(uint(2)).shiftLeft(uint(22)))
        If(particle.id.lessThan(uint(SICK)), () => void particle[name].addAssign(uintBitsToFloat(bits)))
      },
    }}
  />
)

const healthy = async (sim, name) => (await sim.read(name)).subarray(3 * SICK)
const initial = { position: scatter(3 * COUNT, 0.3), velocity: scatter(3 * COUNT, 0.5, 2) }

onEveryHost((host) => {
  test.each([
    ['Flock', <Flock key="m" radius={0.2} />],
    ['NBody', <NBody key="m" />],
    ['ParticleLife', <ParticleLife key="m" />],
    ['ParticleCollisions', <ParticleCollisions key="m" radius={0.03} substeps={2} />],
    ['Liquid', <Liquid key="m" radius={0.03} substeps={2} />],
  ])('NaN and infinity do not spread through %s', async (_name, module) => {
    const box = <Boundary key="b" size={1} mode="wrap" />
    const { sim, update } = await simulate(host, { initial }, [
      module,
      poison('velocity'),
      poison('mass', 'spawn'),
      box,
    ])
    await sim.step(3)
    await update([module, poison('position'), box])
    await sim.step(3)
    expect([...(await sim.read('position')).subarray(0, 3 * SICK)].filter(Number.isFinite)).toEqual([])
    for (const name of ['position', 'velocity']) expectFinite(await healthy(sim, name))
  })

  test('the others move as if a lost particle were not there', async () => {
    const modules = [<NBody key="n" strength={0.01} />, <Flock key="f" radius={0.2} />]
    const { sim, update } = await simulate(host, { initial }, [...modules, poison('position', 'prepare')])
    await sim.step(2)
    const beside = await healthy(sim, 'velocity')
    const rest = Object.fromEntries(Object.entries(initial).map(([name, data]) => [name, data.subarray(3 * SICK)]))
    await update(modules, { initial: rest })
    sim.reset()
    await sim.step(2)
    expectClose(beside, await sim.read('velocity'), 1e-4)
  })

  test('particles on their way to infinity do not all meet in one cell', async () => {
    // In a few cells these would be billions of pairs, which no software GPU finishes.
    const count = host.backend === 'webgpu' ? 2 ** 18 : 2 ** 12
    const position = scatter(3 * count, 1e30)
    position.copyWithin(3, 0, 3)
    const { sim } = await simulate(host, { initial: { position } }, <NeighborCount />)
    const counts = await sim.read('neighborCount')
    expect([counts[0], counts[1], counts.reduce((sum, each) => sum + each)]).toEqual([1, 1, 2])
  })
}, THREE_HOSTS)
