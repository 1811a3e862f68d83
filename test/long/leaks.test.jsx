import { createRef } from 'react'
import {
  Behavior,
  Collider,
  ComputeField,
  ComputeParticles,
  Deposit,
  Emitter,
  Glow,
  LiquidSurface,
  Matter,
  MeshParticles,
  NeighborCount,
  ParticleTrails,
  Sprites,
} from 'r3f-compute'
import { BoxGeometry } from 'three'
import { expect, test } from 'vitest'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, simulate, sleep } from '../harness/mount.jsx'

onEveryHost((host) => {
  test('a sorted simulation frees its tables, directory and reductions', async () => {
    const live = trackGPUObjects()
    const ref = createRef()
    const view = await mount(host, null, { size: 16 })
    const exercise = async (counts) => {
      for (const count of counts) {
        await view.render(
          <ComputeParticles ref={ref} count={count} visible={false}>
            <NeighborCount />
          </ComputeParticles>,
        )
        await Promise.all([ref.current.step(), ref.current.read('position'), ref.current.kineticEnergy()])
      }
      const inUse = live()
      await view.render(null)
      await sleep()
      return inUse
    }
    await exercise([8])
    const baseline = live()
    expect(await exercise([8, 9])).not.toEqual(baseline)
    expect(live()).toEqual(baseline)
  })

  test('every drawing, shape and collider frees what it made', async () => {
    const live = trackGPUObjects()
    const ref = createRef()
    const view = await mount(host, null, { size: 16 })
    const geometry = new BoxGeometry()
    const exercise = async (count) => {
      await view.render(
        <ComputeParticles ref={ref} count={count}>
          <Emitter shape={geometry}>
            <Emitter on="death" count={1} />
          </Emitter>
          <Collider shape="mesh" mesh={geometry} resolution={4} />
          <Sprites sort softDepth={1} />
          <Glow />
          <MeshParticles />
          <ParticleTrails length={2} />
        </ComputeParticles>,
      )
      await ref.current.step(2)
      view.frame()
      const inUse = live()
      await view.render(null)
      await sleep()
      return inUse
    }
    await exercise(8)
    const baseline = live()
    expect(await exercise(9)).not.toEqual(baseline)
    expect(live()).toEqual(baseline)
  })

  test('matter, its surface and its tie to a field free what they made, whichever side is rebuilt', async () => {
    const live = trackGPUObjects()
    const ref = createRef()
    const view = await mount(host, null, { size: 16 })
    const force = ({ particle, field }) =>
      void particle.acceleration.x.addAssign(field.sample('soot', particle.position))
    const exercise = async (sizes) => {
      for (const size of sizes) {
        await view.render(
          <ComputeField ref={ref} size={size}>
            <Behavior channels={{ soot: 'float' }} />
            <ComputeParticles count={8}>
              <Matter />
              <Deposit />
              <Behavior force={force} />
              <LiquidSurface />
            </ComputeParticles>
          </ComputeField>,
        )
        await ref.current.step()
        view.frame(0)
      }
      const inUse = live()
      await view.render(null)
      await sleep()
      return inUse
    }
    await exercise([4])
    const baseline = live()
    expect(await exercise([4, 5])).not.toEqual(baseline)
    expect(live()).toEqual(baseline)
  })

  test('calls in flight settle when the simulation, or the whole canvas, unmounts', async () => {
    const first = await simulate(host, { count: 100 }, <Emitter />)
    const pending = [first.sim.read('position'), first.sim.stats()]
    first.sim.write('mass', [2])
    pending.push(first.sim.step(), first.sim.read('mass'))
    await first.render(null)
    expect((await Promise.all(pending))[0].length).toBe(300)
    expect((await first.sim.read('position')).length).toBe(0)

    const second = await simulate(host, { count: 100 }, <Emitter />)
    const reads = []
    const keepReading = async () => {
      do reads.push(await second.sim.read('position'))
      while (reads.at(-1).length > 0)
    }
    await Promise.all([keepReading(), keepReading(), second.unmount()])
    for (const { length } of reads) expect([0, 300]).toContain(length)
  })
})
