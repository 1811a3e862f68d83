import { Emitter, Liquid } from 'r3f-compute'
import { expect, test } from 'vitest'
import { onEveryHost } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'

onEveryHost((host) => {
  test('a jet stays together, although births overlap', async () => {
    const jet = (
      <Emitter key={0} shape="disc" radius={0.1} speed={2} spread={0} rate={1000} lifetime={9} duration={0.25} />
    )
    const { sim } = await simulate(host, { count: 250 }, [jet, <Liquid key={1} />])
    await sim.step(20)
    const strays = (await sim.read('velocity')).map((part, i) => (i % 3 === 1 ? part - 2 : part))
    expect(Math.hypot(...strays) / Math.sqrt(250)).toBeLessThan(0.4)
  })
})
