import { createRef } from 'react'
import { Behavior, ComputeField, ComputeParticles, Deposit, Emitter } from 'r3f-compute'
import { expect, test } from 'vitest'
import { forgive } from '../harness/console.js'
import { loseGPU, onEveryHost, ownDevice, THREE_HOSTS, webgpu } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

onEveryHost((host) => {
  test('particles follow a field through its prewarm, a pause and a lost GPU, and leave it with their last use', async () => {
    const [field, sim] = [createRef(), createRef()]
    const tree = (deposits, props) => (
      <ComputeField ref={field} size={8} timeStep={0.25} prewarm={1} {...props}>
        <Behavior channels={{ soot: 'float' }} />
        <ComputeParticles ref={sim} count={16} timeStep={0.125} visible={false}>
          <Emitter bursts={[{ count: 10 }]} speed={0} lifetime={Infinity} />
          {deposits && <Deposit />}
        </ComputeParticles>
      </ComputeField>
    )
    const view = await mount(host === webgpu ? ownDevice : host, tree(true), { strict: true })
    const state = async () => {
      await field.current.step(0)
      return [field.current.time, sim.current.time, (await field.current.read('soot')).reduce((a, b) => a + b)]
    }
    expectClose(await state(), [1, 1, 10], 1e-3)
    view.frame(0.5)
    expectClose(await state(), [1.5, 1.5, 15], 1e-3)
    await view.render(tree(true, { paused: true }))
    view.frame(0.5)
    expectClose(await state(), [1.5, 1.5, 15], 1e-3)

    const restore = loseGPU(view.three.gl)
    await expect.poll(() => field.current.time).not.toBe(1.5)
    await sleep(50)
    restore()
    expectClose(await state(), [1, 1, 10], 1e-3)
    forgive(/[lL]ost/)

    await view.render(tree(false, { paused: true }))
    await sim.current.step(2)
    expectClose(await state(), [1, 1.25, 10], 1e-3)
  })
}, THREE_HOSTS)
