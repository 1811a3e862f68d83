import { createRef } from 'react'
import { ComputeParticles, Glow, Sprites } from 'r3f-compute'
import { expect, test } from 'vitest'
import { complaints, expectComplaint } from '../harness/console.js'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { HOSTS } from '../harness/hosts.jsx'
import { mount, sleep } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'
import { randomEdits } from '../harness/random-edits.jsx'

const [FIRST, SEEDS, TURNS] = (import.meta.env.VITE_RANDOM_EDITS ?? '1,2,5').split(',').map(Number)
/** The right warning for an emitter that arrives after this test has written every particle. */
const NO_ROOM = 'so none is left to emit'
const NAMES = ['alive', 'position', 'velocity']

test.each(Array.from({ length: SEEDS }, (_, i) => FIRST + i))(
  'random edits from seed %i: no error, no leak, a finite state, and the hosts agree',
  { timeout: 60_000 * TURNS },
  async (seed) => {
    const live = trackGPUObjects()
    const edits = randomEdits(seed, TURNS)
    const expected = []
    for (const host of HOSTS) {
      const ref = createRef()
      const view = await mount(host, null, { size: 8 })
      const show = async (settings, children) => {
        await view.render(
          <ComputeParticles ref={ref} {...settings} seed={seed}>
            {children}
          </ComputeParticles>,
        )
        await ref.current.step(3)
        view.frame(0)
        return ref.current
      }
      const clear = async () => {
        await view.render(null)
        await sleep()
        return live()
      }
      // The renderer keeps a few objects of its own from the first time round.
      await show({ count: 8 }, [<Sprites key="s" sort />, <Glow key="g" />])
      const baseline = await clear()
      for (const [turn, { settings, children, story }] of edits.entries()) {
        const sim = await show(settings, children)
        const state = await Promise.all(NAMES.map((name) => sim.read(name)))
        expected[turn] ??= state
        try {
          // This also fails on NaN and infinity.
          state.forEach((values, i) => expectClose(values, expected[turn][i], 2e-3))
        } catch (cause) {
          throw new Error(`${host.name}, turn ${turn}: ${cause.message} ${story}`, { cause })
        }
        // Rounding would otherwise grow from turn to turn.
        for (const i of [1, 2]) sim.write(NAMES[i], expected[turn][i])
      }
      expect(await clear()).toEqual(baseline)
      await view.unmount()
    }
    if (complaints.some((message) => message.includes(NO_ROOM))) expectComplaint(NO_ROOM)
  },
)
