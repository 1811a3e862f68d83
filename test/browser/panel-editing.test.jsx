import { createRef } from 'react'
import {
  Attractor,
  ComputeParticles,
  createComponent,
  defineModule,
  Gravity,
  param,
  Preset,
  Sprites,
} from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { exportPreset, presetToLink, simulationsOf } from 'r3f-compute/core'
import { expect, onTestFinished, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { once, webgpu } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const SIZE = { size: 640 }
const named = (name) => document.querySelector(`.rc-panel input[aria-label="${name}"]`)
const buttonOf = (text) => [...document.querySelectorAll('.rc-panel button')].find((each) => each.textContent === text)
const message = () => document.querySelector('[role=status]').textContent
const question = () => document.querySelector('[role=alertdialog]')?.textContent

async function press(text) {
  await expect.poll(() => buttonOf(text)).toBeDefined()
  buttonOf(text).click()
}

function type(name, value, ...events) {
  Object.assign(named(name), { value })
  for (const event of events) named(name).dispatchEvent(new Event(event, { bubbles: true }))
}
const enter = (name, text) => type(name, text, 'input', 'change')

const loads = []
/** Each new `source` starts a load that the test ends. */
const Slow = createComponent(
  defineModule({
    name: 'Slow',
    params: {
      source: {
        ...param.number(0),
        load: (value) => (value ? new Promise((resolve, reject) => loads.push({ resolve, reject })) : null),
      },
      gain: param.number(0),
    },
  }),
)

const COSTLY = {
  version: 1,
  type: 'ComputeParticles',
  props: { name: 'Heavy', count: 8, prewarm: 60 },
  children: [{ type: 'ParticleCollisions', props: { substeps: 64 } }],
}
/** Costly only in its frames, of which a test draws none. */
const HASTY = {
  version: 1,
  type: 'ComputeParticles',
  props: { count: 8, seed: 5, timeStep: 1e-5, maxSteps: 3600 },
  children: Array.from({ length: 4 }, () => ({ type: 'Drag' })),
}

once(() => {
  test('values are taken as people type them, and a correction clears the error', async () => {
    const [sprites, gravity] = [createRef(), createRef()]
    const modules = [<Sprites key={0} ref={sprites} color="white" size={0.1} />, <Gravity key={1} ref={gravity} />]
    const { sim } = await simulate(webgpu, { count: 8 }, [...modules, <ComputePanel key={2} />], SIZE)
    for (const name of ['Sprites', 'Gravity']) await press(name)
    const colors = {
      ff8800: '#ff8800',
      ' Orange ': '#ffa500',
      '0x0F0': '#00ff00',
      'rgb(1 2 3)': '#010203',
      '4, 5, 6': '#040506',
    }
    for (const [text, hex] of Object.entries(colors)) {
      enter('Sprites color', text)
      expect(sprites.current.color).toBe(hex)
    }
    for (const [text, value] of Object.entries({ '0,5': 0.5, ',25': 0.25, '−1,5': -1.5, '1 000': 1000, '2e-1': 0.2 })) {
      enter('Gravity acceleration x', text)
      expect(gravity.current.acceleration[0]).toBe(value)
    }
    enter('Sprites size', '0,2 units')
    expect(sprites.current.size).toBe(0.2)
    for (const [name, bad, error, good] of [
      ['Sprites color', 'oragne', 'must be', '#040506'],
      ['Gravity acceleration x', 'up', 'acceleration must be', '0.2'],
      ['Sprites size', '1,500', 'size must be', '0.2'],
    ]) {
      enter(name, bad)
      await expect.poll(message, { interval: 5 }).toContain(error)
      await expect.poll(() => named(name).value, { interval: 5 }).toBe(good)
      enter(name, good)
      expect(message()).toBe('')
    }
    enter('count', '1,000')
    expect(sim.store.getState().settings.count).toBe(1000)
  })

  test('edits do not wait for a load, and one that fails takes back only itself', async () => {
    const [slow, reports] = [createRef(), []]
    const onChange = (preset) => reports.push(preset.children[0].props)
    const tree = [<Slow key={0} ref={slow} />, <ComputePanel key={1} onChange={onChange} />]
    await simulate(webgpu, { count: 8 }, tree, SIZE)
    await press('Slow')
    enter('Slow source', '1')
    enter('Slow gain', '0.5')
    type('seed', '42', 'input')
    await expect.poll(() => reports.at(-1)).toEqual({ source: 1, gain: 0.5 })
    await expect.element(page.getByRole('progressbar', { name: 'Slow is loading' })).toBeVisible()
    loads.pop().reject(new Error('no signal'))
    await expect.poll(() => reports.at(-1)).toEqual({ gain: 0.5 })
    expect([message(), named('seed').value]).toEqual([expect.stringContaining('no signal'), '42'])
    await press('Undo')
    expect([slow.current.source, slow.current.gain]).toEqual([0, 0])
  })

  test("Tab goes from a stop to that stop's color, and a gradient's range follows what it is by", async () => {
    const sprites = createRef()
    const color = { stops: ['#ff0000', '#00ff00', '#0000ff'], by: 'speed', range: [0, 3] }
    const tree = [<Sprites key={0} ref={sprites} color={color} />, <ComputePanel key={1} />]
    await simulate(webgpu, { count: 1, initial: { velocity: [0, -7, 0] } }, tree, SIZE)
    await press('Sprites')
    const stop = (nth) => document.querySelector(`[aria-label="Sprites color stop ${nth}"]`)
    stop(1).focus()
    await userEvent.keyboard('{Tab}{Tab}white{Enter}')
    stop(1).focus()
    await userEvent.keyboard('{PageDown}{Tab}{Tab}black{Enter}')
    expect(sprites.current.color.stops.map(([, value]) => value)).toEqual(['#ffffff', '#000000', '#0000ff'])
    for (const [by, range] of Object.entries({ life: [0, 1], speed: [0, 7] })) {
      await page.getByRole('combobox', { name: 'Sprites color by' }).selectOptions(by)
      await expect.poll(() => sprites.current.color).toMatchObject({ by, range })
    }
  })

  test('Scale changes a module modestly, wherever the drag begins and ends', async () => {
    const sun = createRef()
    const tree = [<Attractor key={0} ref={sun} position-x={-2} />, <ComputePanel key={1} />]
    const view = await simulate(webgpu, { count: 1 }, tree, { ...SIZE, orthographic: true, camera: { zoom: 100 } })
    await press('Scale')
    const { domElement } = view.three.gl
    const { left, top } = domElement.getBoundingClientRect()
    const drag = (from, to) => {
      view.three.scene.updateMatrixWorld(true)
      view.three.camera.updateMatrixWorld(true)
      for (const [kind, x] of Object.entries({ pointerdown: from, pointermove: to, pointerup: to }))
        domElement.dispatchEvent(new PointerEvent(kind, { bubbles: true, clientX: left + x, clientY: top + 320 }))
      return sun.current.scale.toArray()
    }
    expectClose(drag(120.2, 150.2), [1.13, 1.13, 1.13], 0.01)
    expectClose(drag(121, 91), [1, 1, 1], 0.01)
    // From the handle of X, through the center.
    expectClose(drag(160, 40), [0.5, 1, 1], 0.01)
  })

  test('Reset goes back to what was loaded, and a costly link or file pauses and asks', async () => {
    const panel = createRef()
    history.replaceState(null, '', await presetToLink(COSTLY, location.href))
    onTestFinished(() => history.replaceState(null, '', location.href.split('#')[0]))
    const { sim } = await simulate(webgpu, { count: 8 }, <ComputePanel ref={panel} />, SIZE)
    const isPaused = () => sim.store.getState().settings.paused
    await expect.poll(question).toMatch(/^Heavy is paused.*to start/)
    expect([isPaused(), exportPreset(sim).children]).toEqual([true, undefined])
    await press('Cancel')
    await expect.poll(question).toBeUndefined()
    expect(isPaused()).toBe(false)

    panel.current.open([new File([JSON.stringify(HASTY)], 'a.json')])
    await press('Run a lighter copy')
    await expect.poll(message).toBe('Loaded a.json.')
    const loaded = exportPreset(sim)
    expect(loaded.props).toEqual({ count: 8, seed: 5 })
    enter('seed', '9')
    await press('Reset')
    expect(exportPreset(sim)).toEqual(loaded)
  })

  test('a costly <Preset> waits for an answer beside a panel, and runs at once without one', async () => {
    const ref = createRef()
    const view = await mount(webgpu, [<Preset key={0} ref={ref} preset={HASTY} />, <ComputePanel key={1} />], SIZE)
    await expect.poll(question).toContain('for each frame')
    expect([ref.current, simulationsOf(view.three.gl).getState()]).toEqual([null, []])
    await press('Run it anyway')
    await expect.poll(() => ref.current && exportPreset(ref.current)).toEqual(HASTY)
    expect(question()).toBeUndefined()

    await view.render(<ComputeParticles count={1} />)
    await view.render(<Preset ref={ref} preset={HASTY} />)
    expect(exportPreset(ref.current)).toEqual(HASTY)
  })
})
