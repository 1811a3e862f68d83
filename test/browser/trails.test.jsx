import { createRef } from 'react'
import { Boundary, Emitter, ParticleTrails, SpatialSort } from 'r3f-compute'
import { expect, test } from 'vitest'
import { draw, spot } from '../harness/flat-view.js'
import { onEveryHost } from '../harness/hosts.jsx'
import { above, atMost, expectClose } from '../harness/numbers.js'

const level = (picture, ...at) => Math.max(...spot(picture, ...at))
const LIT = above(60)
const DARK = atMost(60)

onEveryHost((host) => {
  test('a trail follows the path for its duration, and joins no two lives and no two sides of a wrap', async () => {
    const emitter = createRef()
    const { sim, picture, frame } = await draw(host, { count: 1, timeStep: 0.05 }, [
      <Emitter key={0} ref={emitter} rate={0} speed={1} spread={0} lifetime={99} />,
      <ParticleTrails key={1} duration={0.8} length={9} width={0.1} taper={0} tailOpacity={1} color="white" />,
      <Boundary key={2} size={1.8} mode="wrap" />,
      <SpatialSort key={3} />,
    ])
    emitter.current.burst(1, { position: [-0.8, 0, 0], direction: [1, 0, 0] })
    await sim.step(22)
    expectClose(Object.values(picture().bounds(128)), [80, 10, 90, 100], 1)
    frame(0.075)
    expectClose(Object.values(picture().bounds(128)), [80, 10, 92.5, 100], 1)
    sim.write('velocity', [0, 1, 0])
    await sim.step(8)
    const bent = picture()
    expect([level(bent, 0.1, 0), level(bent, 0.35, 0.3), level(bent, 0.15, 0.2), level(bent, -0.15, 0)]).toEqual([
      LIT,
      LIT,
      DARK,
      DARK,
    ])

    emitter.current.burst(1, { position: [0.5, -0.5, 0], direction: [1, 0, 0] })
    await sim.step(14)
    const wrapped = picture()
    expect([level(wrapped, 0.7, -0.5), level(wrapped, -0.63, -0.5), level(wrapped, 0, -0.5)]).toEqual([LIT, LIT, DARK])
    expectClose([wrapped.bounds(128).height], [10], 1)
  })
})
