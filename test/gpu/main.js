import { fork } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import '../../apps/bench/src/webgpu/host.ts'
import '../harness/setup.js'
import '../browser/barnes-hut.test.jsx'
import '../browser/births.test.jsx'
import '../browser/boundary.test.jsx'
import '../long/bounded-work.test.jsx'
import '../browser/cloth.test.jsx'
import '../browser/colliders.test.jsx'
import '../browser/contacts.test.jsx'
import '../browser/deposit.test.jsx'
import '../browser/emitter.test.jsx'
import '../browser/field-models.test.jsx'
import '../browser/field-views.test.jsx'
import '../browser/fields.test.jsx'
import '../browser/flock.test.jsx'
import '../browser/forces.test.jsx'
import '../browser/kernels.test.jsx'
import '../browser/links.test.jsx'
import '../browser/liquid.test.jsx'
import '../browser/live-shapes.test.jsx'
import '../browser/matter.test.jsx'
import '../browser/measures.test.jsx'
import '../browser/n-body.test.jsx'
import '../long/neighbor-controls.test.jsx'
import '../browser/neighbors.test.jsx'
import '../long/not-finite.test.jsx'
import '../browser/own-modules.test.jsx'
import '../browser/particle-collisions.test.jsx'
import '../browser/particle-life.test.jsx'
import '../long/precision.test.jsx'
import '../browser/picking.test.jsx'
import '../browser/primitives.test.jsx'
import '../browser/recompiles.test.jsx'
import '../long/recovery.test.jsx'
import '../browser/reductions.test.jsx'
import '../browser/smoke.test.jsx'
import '../browser/sorting.test.jsx'
import '../browser/state.test.jsx'
import '../browser/sub-emitters.test.jsx'
import '../browser/time.test.jsx'
import '../browser/timeline.test.jsx'
import '../browser/two-dimensions.test.jsx'
import '../browser/where.test.jsx'
import '../long/branchy-noise.test.jsx'
import '../long/emitter-shapes.test.jsx'
import '../long/field-controls.test.jsx'
import '../long/grain-pile.test.jsx'
import '../long/link-experiments.test.jsx'
import '../long/liquid-experiments.test.jsx'
import '../long/liquid-rest.test.jsx'
import '../long/long-arrays.test.jsx'
import '../long/matter-experiments.test.jsx'
import '../long/matter-scenes.test.jsx'
import '../long/plane-experiments.test.jsx'
import '../long/random-edits.test.jsx'
import '../long/seek-solvers.test.jsx'
import { runTest, tests } from '../harness/standalone-vitest.js'

const MOST_MILLISECONDS = 300_000

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { software: { type: 'boolean' }, jobs: { type: 'string', default: `${availableParallelism()}` } },
})

if (process.send) {
  process.on('message', async (index) => process.send(await runTest(tests[index])))
} else {
  const { info } = await navigator.gpu.requestAdapter()
  const waiting = [...tests.keys()].filter((index) => tests[index].name.match(positionals[0]))
  const counts = { passed: 0, failed: 0, 'need a browser': 0 }
  // Each worker takes the next test when it is free. A crash or a hang fails only the test that caused it.
  const work = async () => {
    let worker
    while (waiting.length > 0) {
      const index = waiting.pop()
      worker ??= fork(process.argv[1])
      const limit = setTimeout(() => worker.kill(), MOST_MILLISECONDS)
      const { result, message } = await new Promise((resolve) => {
        worker.removeAllListeners('exit').once('message', resolve).send(index)
        worker.once('exit', (code, signal) => {
          worker = undefined
          resolve({ result: 'failed', message: `The process ended with ${signal ?? code}.` })
        })
      })
      clearTimeout(limit)
      counts[result]++
      process.stdout.write('.')
      if (result === 'failed') console.log(`\nFAIL ${tests[index].name}\n  ${message}`)
    }
    worker?.kill()
  }
  await Promise.all(Array.from({ length: Number(values.jobs) }, work))
  console.log(`\n${info.device || info.description}: ${JSON.stringify(counts)}`)
  // Dawn keeps the process alive.
  process.exit(Number(counts.failed > 0 || counts.passed === 0))
}
