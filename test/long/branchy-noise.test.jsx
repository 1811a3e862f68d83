import { Behavior, Emitter } from 'r3f-compute'
import { mx_noise_vec3 } from 'three/tsl'
import { expect, test } from 'vitest'
import { HOSTS, once, revealSwiftShader } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

once(() => {
  test("three's own noise compiles on SwiftShader, and every host agrees", async () => {
    revealSwiftShader()
    const noise = (
      <Behavior
        key="n"
        force={({ particle }) => void particle.acceleration.addAssign(mx_noise_vec3(particle.position))}
      />
    )
    const results = []
    for (const host of HOSTS) {
      const { sim } = await simulate(host, { count: 20 }, [
        <Emitter key="e" shape="box" speed={0} lifetime={0.3} />,
        noise,
      ])
      await sim.step(25)
      results.push(await sim.read('velocity'))
    }
    expect(Math.max(...results[0])).toBeGreaterThan(0.02)
    for (const other of results.slice(1)) expectClose(other, results[0], 1e-5)
  })
})
