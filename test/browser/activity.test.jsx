import { Activity, createRef, Suspense, use, useImperativeHandle } from 'react'
import {
  Behavior,
  ComputeField,
  ComputeParticles,
  Emitter,
  Sprites,
  useBuffer,
  useFieldTexture,
  useKernel,
} from 'r3f-compute'
import { simulationsOf } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { draw } from '../harness/flat-view.js'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'

const heater = <Behavior attributes={{ heat: 'float' }} force={({ particle }) => void particle.heat.addAssign(1)} />
const warmer = <Behavior key="w" channels={{ heat: 'float' }} update={({ cell }) => void cell.heat.addAssign(1)} />

function Counter({ ref }) {
  const frames = useBuffer('float', 1)
  const kernel = useKernel({
    writes: { frames },
    everyFrame: true,
    body: (arrays, { index }) => void arrays.frames.element(index).addAssign(1),
  })
  useImperativeHandle(ref, () => ({ frames, kernel }))
  return null
}

onEveryHost((host) => {
  test.each(['inside', 'around'])(
    'an Activity %s the canvas keeps contents and time, and an unmount while hidden frees all',
    async (place) => {
      const live = trackGPUObjects()
      const refs = [createRef(), createRef(), createRef()]
      const scene = (
        <>
          <ComputeParticles ref={refs[0]} count={1} visible={false}>
            {heater}
          </ComputeParticles>
          <ComputeField ref={refs[1]} size={1} visible={false}>
            {warmer}
          </ComputeField>
          <Counter ref={refs[2]} />
        </>
      )
      const view = await mount(host, null, { size: 8, strict: true })
      const show = async (mode, children = scene) => {
        if (place === 'inside') await view.render(<Activity mode={mode}>{children}</Activity>)
        else await view.renderInActivity(mode, children)
        await sleep(30)
      }
      const exercise = async () => {
        await show('visible')
        const [particles, field, { frames, kernel }] = refs.map(({ current }) => current)
        const state = async () => ({
          values: (await Promise.all([particles.read('heat'), field.read('heat'), frames.read()])).map(
            ([value]) => value,
          ),
          steps: [particles, field].map(({ time }) => Math.round(60 * time)),
          compiles: [particles, field].map(({ store }) => store.getState().compiles),
        })
        await Promise.all([particles.step(), field.step(), kernel.dispatch()])
        view.frame()
        await show('hidden')
        view.frame()
        await show('visible')
        expect(await state()).toEqual({ values: [2, 2, 2], steps: [2, 2], compiles: [1, 1] })
        await expect.poll(() => (view.frame(), particles.time)).toBeGreaterThan(2.5 / 60)
        expect((await state()).values).toEqual([3, 3, 3])
        await show('hidden')
        await (place === 'inside' ? show('hidden', null) : view.unmount())
        await expect.poll(() => simulationsOf(view.three.gl).getState().length).toBe(0)
        await expect(frames.read()).rejects.toThrow('has been disposed')
        return live()
      }
      const baseline = await exercise()
      // The canvas goes with an Activity that is around it.
      if (place === 'around') return
      expect(await exercise()).toEqual(baseline)
    },
  )

  test('a hidden module or kernel is switched off, and what it has made stays', async () => {
    const [emitter, counter, other] = [createRef(), createRef(), createRef()]
    const children = (mode) => [
      <Activity key={0} mode={mode}>
        <Emitter ref={emitter} rate={60} speed={0} />
        {heater}
        <Sprites size={0.2} color="red" />
        <Counter ref={counter} />
      </Activity>,
      <Counter key={1} ref={other} />,
    ]
    const { sim, update, frame, picture } = await draw(host, { count: 8 }, children('visible'))
    const [module, { frames, kernel }] = [emitter.current, counter.current]
    await kernel.dispatch()
    const after = async (mode) => {
      await update(children(mode))
      await sleep(30)
      frame()
      const [{ born, compiles }, [heat], [runs]] = await Promise.all([sim.stats(), sim.read('heat'), frames.read()])
      return { born, compiles, heat, runs, enabled: module.enabled }
    }
    expect(await after('visible')).toEqual({ born: 1, compiles: 1, heat: 1, runs: 2, enabled: true })
    expect(await after('hidden')).toEqual({ born: 1, compiles: 1, heat: 1, runs: 2, enabled: true })
    expect(picture().lit(0)).toEqual([])
    expect(await after('visible')).toEqual({ born: 2, compiles: 1, heat: 2, runs: 3, enabled: true })
    expect(picture().center[0]).toBeGreaterThan(200)
  })

  test('a field texture of a render that React discards takes no memory', async () => {
    const never = new Promise(() => {})
    const Stuck = () => [useFieldTexture('heat'), use(never)]
    const stuck = (
      <Suspense key="stuck">
        <Stuck />
      </Suspense>
    )
    const { field, update, frame } = await simulateField(host, { size: 4, visible: false }, [warmer])
    frame()
    await field.step()
    const live = trackGPUObjects()
    await update([
      warmer,
      stuck,
      <Suspense key="field">
        <ComputeField size={4}>
          <Stuck />
        </ComputeField>
      </Suspense>,
    ])
    await sleep(30)
    frame()
    expect(live()).toEqual({})
  })
})
