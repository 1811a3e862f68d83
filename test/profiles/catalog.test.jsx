// Every story and every sample in the docs builds, at its full size, under the strictest profile. Nothing is run.
import { Suspense } from 'react'
import { ComputeField, ComputeParticles, createComponent, Smoke } from 'r3f-compute'
import { simulationsOf } from 'r3f-compute/core'
import { BoxGeometry, Mesh } from 'three'
import samples from 'virtual:doc-samples'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { specsOf } from '../../stories/src/controls.ts'
import { HostCanvas, HostContext } from '../../stories/src/host.tsx'
import { Stage } from '../../stories/src/stage.tsx'
import { StoryValues } from '../../stories/src/workbench/story-values.ts'
import { forgive, RAPIER_START } from '../harness/console.js'
import { classic, compatibility, onEveryHost } from '../harness/hosts.jsx'
import { impose } from '../harness/impose.js'
import { Boundary, createPage } from '../harness/mount.jsx'
import { STRICTEST } from '../harness/profiles.js'

const STORY_FILES = import.meta.glob(['../../stories/src/**/*.stories.tsx', '!**/generated/**'])
const PROPS = {
  impacts: 1,
  model: new Mesh(new BoxGeometry()),
  stiffness: 1,
  text: JSON.stringify({ version: 1, type: 'ComputeParticles', children: [{ type: 'Wind' }] }),
}

const renderers = []
beforeEach(() => {
  renderers.length = 0
  window.__THREE_DEVTOOLS__ = new EventTarget()
  window.__THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.domElement && renderers.push(detail))
})
afterEach(() => {
  delete window.__THREE_DEVTOOLS__
})

const nextFrame = () => new Promise(requestAnimationFrame)

/** A step, a count and two frames compile all that a simulation has. */
async function expectBuilt(host, errors = []) {
  const simulations = () => renderers.flatMap((renderer) => simulationsOf(renderer).getState())
  await expect.poll(() => simulations().length + errors.length, { timeout: 60_000 }).toBeGreaterThan(0)
  await Promise.all(simulations().map((each) => each.step().then(() => each.stats?.())))
  for (let i = 0; i < 2; i++) await nextFrame()
  await Promise.all(renderers.map(({ backend }) => backend?.device?.queue.onSubmittedWorkDone()))
  await Promise.all(simulations().map((each) => each.step(0)))
  expect(errors.map(String)).toEqual([])
  for (const { backend, store } of simulations())
    expect([backend, store.getState().status]).toEqual([host.backend, 'ready'])
}

async function expectElementBuilt(host, element) {
  const [page, errors] = [createPage(64), []]
  page.root.render(
    <Boundary onCatch={(error) => errors.push(error)}>
      <Suspense>{element}</Suspense>
    </Boundary>,
  )
  await expectBuilt(host, errors)
  await page.unmount()
  renderers.length = 0
}

/** Puts what a sample exports where its comment, or its kind, says that it goes. */
function placeSample(code, exported) {
  const Sample = 'params' in exported ? createComponent(exported) : exported
  const own = Sample.definition ? <Sample /> : <Sample {...PROPS} />
  if (code.includes('</ComputeCanvas>')) return own
  const inField = Sample.definition?.update || code.includes('inside a square <ComputeField>')
  const inParticles = Sample.definition || code.includes('// Inside <ComputeParticles>')
  if (inField)
    return (
      <HostCanvas>
        <ComputeField>
          {Sample.definition ? null : <Smoke />}
          {own}
        </ComputeField>
      </HostCanvas>
    )
  return <HostCanvas>{inParticles ? <ComputeParticles>{own}</ComputeParticles> : own}</HostCanvas>
}

onEveryHost(
  (host) => {
    const toolbar = host === classic ? 'classic' : 'auto'
    beforeEach(() => {
      impose({ ...STRICTEST, validateOnly: true })
      if (host.backend === 'webgl') vi.spyOn(Navigator.prototype, 'gpu', 'get').mockReturnValue(undefined)
      vi.spyOn(console, 'info').mockImplementation(() => {})
    })

    test.each(Object.keys(STORY_FILES).map((path) => [path.split('/src/')[1], path]))('%s', async (_name, path) => {
      const { default: meta, ...stories } = await STORY_FILES[path]()
      for (const story of Object.values(stories)) {
        const { stage = {}, page } = { ...meta.parameters, ...story.parameters }
        const { props, problems } = new StoryValues(specsOf({ page }), { ...meta.args, ...story.args }).store.getState()
        expect(problems).toEqual([])
        const scene = story.render(props)
        const staged = (
          <Stage {...stage} panel="hidden">
            {scene}
          </Stage>
        )
        await expectElementBuilt(host, <HostContext value={toolbar}>{stage ? staged : scene}</HostContext>)
      }
      forgive(RAPIER_START)
    })

    test.each(samples.filter(({ code }) => /<[A-Z]|createRenderer|defineModule/.test(code)))(
      '$name',
      async ({ code, load }) => {
        const { element } = createPage()
        if (code.includes('createRenderer')) element.append(document.createElement('canvas'))
        const exports = Object.values(await load())
        for (const exported of exports)
          await expectElementBuilt(host, <HostContext value={toolbar}>{placeSample(code, exported)}</HostContext>)
        if (exports.length > 0) return
        // A script has run by now.
        if (code.includes('Simulation(')) await expectBuilt(host)
        expect(renderers).toHaveLength(1)
        await renderers[0].dispose()
      },
    )
  },
  [compatibility, classic],
)
