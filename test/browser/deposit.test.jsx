import { createRef } from 'react'
import { Behavior, ComputeParticles, Deposit, Emitter, SpatialSort } from 'r3f-compute'
import { vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { cells, simulateField } from '../harness/field.jsx'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'
import { expectClose, scatter } from '../harness/numbers.js'

const sum = (values) => values.reduce((a, b) => a + b)
const channels = <Behavior key="channels" channels={{ food: 'float', flow: 'vec3' }} />
const inside = (ref, props, children) => (
  <ComputeParticles key="particles" ref={ref} visible={false} {...props}>
    {children}
  </ComputeParticles>
)

onEveryHost((host) => {
  test("deposits keep their sum, in a crowd too, on the field's clock, and past the limit they are held and reported", async () => {
    const [sim, deposit] = [createRef(), createRef()]
    // A crowd between four cells, particles up to the edges, and one outside.
    const position = [...cells(700, () => [0.25, 0.5, 3]).flat(), ...scatter(3 * 100, 2), 2.1, 0, 0]
    const particles = inside(sim, { initial: { position }, timeStep: 1 }, <Deposit ref={deposit} rate={3e-3} />)
    const { field, frame, update } = await simulateField(host, { size: 4, timeStep: 0.25 }, [channels, particles])
    await field.step(2)
    await sim.current.step()
    frame(0.25)
    expect([field.time, sim.current.time]).toEqual([1, 1])
    expectClose([sum(await field.read('food')) / 2.4], [1], 1e-5)

    deposit.current.set({ rate: -4, where: { id: { max: 699 } } })
    field.reset()
    await field.step()
    expectClose(
      await field.read('food'),
      cells(16, (i) => ({ 9: -175, 10: -525 })[i] ?? 0),
      1e-3,
    )

    deposit.current.rate = 4e7
    field.reset()
    await expect(field.step()).rejects.toThrow('a cell of "food" in one step overflows')
    expect((await field.read('food')).slice(8, 12)).toEqual(new Float32Array([0, 2 ** 29, 2 ** 29, 0]))

    deposit.current.rate = 4
    await update([channels, particles], { size: [2, 3, 2], edges: 'wrap' })
    field.reset()
    await field.step()
    expectClose([sum(await field.read('food'))], [700], 1e-2)
  })

  test('a stage samples the field and adds vectors to it, from its own space, and the others keep their own clock', async () => {
    const [sim, other] = [createRef(), createRef()]
    const force = ({ particle, field }) => {
      particle.size.assign(field.sample('food', particle.position))
      field.add('flow', particle.position, vec3(1, -2, particle.size))
      field.add('flow', particle.position.add(vec3(0, 0, 0.5)), vec3(0, 5, 0))
    }
    const food = cells(64, (i) => 1e5 + (i % 4) + 10 * ((i >> 2) % 4) + 100 * (i >> 4))
    const { field } = await simulateField(host, { size: [4, 4, 4], position: [7, 0, 0], initial: { food } }, [
      channels,
      inside(sim, { initial: { position: [0, 0.25, -0.25, -0.625, 0, 0] }, position: [0.5, 0, 0], scale: 2 }, [
        <Behavior key={0} force={force} />,
        <SpatialSort key={1} />,
      ]),
      <ComputeParticles key="other" ref={other} count={1} visible={false}>
        <Emitter />
      </ComputeParticles>,
    ])
    await field.step()
    expectClose(await sim.current.read('size'), [100_122, 100_165.75], 0.02)
    const flow = await field.read('flow')
    expectClose([...flow.slice(3 * 26, 3 * 27), ...flow.slice(3 * 42, 3 * 43)], [1, -2, 100_122, 0, 5, 0], 0.02)
    expect(other.current.time).toBe(0)
  })

  test('without a field, or with a channel that it lacks, the error says so', async () => {
    const [sim, errors] = [createRef(), []]
    const props = { count: 1, onError: (error) => errors.push(error.message) }
    await mount(host, inside(sim, props, <Deposit />))
    await expect(sim.current.step()).rejects.toThrow('must be inside a <ComputeField>')
    const particles = inside(sim, props, <Deposit channel="heat" rate={60} />)
    const { field, update } = await simulateField(host, { size: 4, edges: 'wrap' }, [channels, particles])
    expect(errors.at(-1)).toContain('the field has no channel "heat". It has food, flow.')
    await update([channels, particles, <Behavior key="heat" channels={{ heat: 'float' }} />])
    await field.step(0)
    await field.step()
    expectClose([sum(await field.read('heat'))], [1], 1e-5)
  })
})
