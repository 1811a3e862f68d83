// Firefox has a WGSL compiler of its own, which refuses some code that Chromium's takes. These are the shaders that
// the family scenes leave out.
import { BoxGeometry } from 'three'
import { Boundary, Collider, Emitter, Liquid, Nozzle, ReactionDiffusion, Smoke, SpatialSort, Waves } from 'r3f-compute'
import { expect, test } from 'vitest'
import { simulateField } from '../harness/field.jsx'
import { once, webgpu } from '../harness/hosts.jsx'
import { simulate } from '../harness/mount.jsx'
import { expectFinite } from '../harness/numbers.js'

once(() => {
  test.each(
    ['wrap', 'clamp', 'zero'].flatMap((edges) => [
      [edges, [4, 4]],
      [edges, [3, 4, 1]],
    ]),
  )('every field model builds with %s edges at %j', async (edges, size) => {
    const models = [Smoke, Waves, ReactionDiffusion, Nozzle, Boundary].map((Model, i) => <Model key={i} />)
    const { field } = await simulateField(webgpu, { size, edges, visible: false }, models)
    await field.step()
    expectFinite(await field.read('velocity'))
  })

  test('every shape of an emitter, and of a wall, builds', async () => {
    const shapes = ['point', 'sphere', 'box', 'cone', 'disc', 'ring', 'line', new BoxGeometry()]
    const { sim } = await simulate(webgpu, { count: 80 }, [
      ...shapes.map((shape, i) => <Emitter key={i} shape={shape} rate={60} />),
      ...['plane', 'sphere', 'box', 'capsule', 'mesh'].map((shape) => (
        <Collider key={shape} shape={shape} position-y={-9} />
      )),
      <Liquid key="liquid" substeps={1} />,
      <SpatialSort key="sort" by="speed" />,
    ])
    await sim.step()
    expect((await sim.stats()).alive).toBe(8)
  })
})
