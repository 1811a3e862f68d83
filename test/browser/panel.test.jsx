import { createRef, Profiler } from 'react'
import {
  Attractor,
  Behavior,
  Collider,
  ComputeParticles,
  Deposit,
  Emitter,
  Gravity,
  Sprites,
  Target,
} from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { exportPreset } from 'r3f-compute/core'
import { BoxGeometry, BufferGeometry, Mesh, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { Wind } from '../fixtures/library.js'
import { simulateField } from '../harness/field.jsx'
import { trackGPUObjects } from '../harness/gpu-objects.js'
import { once, onEveryHost, webgpu } from '../harness/hosts.jsx'
import { mount, simulate } from '../harness/mount.jsx'
import { expectClose } from '../harness/numbers.js'

const byRole = (role, name) => page.getByRole(role, { name, exact: true })
const press = (name, nth = 0) => byRole('button', name).nth(nth).click()
const message = () => document.querySelector('[role=status]').textContent
const enter = async (name, text) => {
  await byRole('textbox', name).fill(text)
  await userEvent.keyboard('{Enter}')
}
const SIZE = { size: 640 }
const WAIT = { timeout: 60_000 }

onEveryHost((host) => {
  test("a user's module gets controls that work by keyboard, with no render, compile or restart", async () => {
    const [wind, commits] = [createRef(), []]
    const { sim } = await simulate(
      host,
      { count: 4 },
      <Profiler id="" onRender={() => commits.push(1)}>
        <Wind ref={wind} push={1} />
        <ComputePanel />
      </Profiler>,
      { ...SIZE, strict: true },
    )
    await press('Step')
    commits.length = 0
    byRole('button', 'Wind').element().focus()
    await userEvent.keyboard('{Enter}')
    const slider = byRole('slider', 'Wind push').element()
    expect(slider.closest('[title]')).toMatchObject({
      title: 'How hard it blows. In knots.',
      textContent: 'push knots',
    })
    while (document.activeElement !== slider) await userEvent.tab()
    await userEvent.keyboard('{ArrowRight}{ArrowRight}')
    await expect.poll(() => wind.current.push).toBe(1.2)
    // Past the slider's end.
    await enter('Wind push', '59')
    await press('Step')
    expectClose(await sim.read('velocity', { count: 1 }), [1, 0, 0], 1e-5)

    await userEvent.keyboard('{Control>}z{/Control}')
    await expect.poll(() => wind.current.push).toBe(1.2)
    await press('Reset')
    await expect.poll(() => wind.current.push).toBe(1)
    await press('Undo')
    await byRole('switch', 'Wind enabled').click()
    await expect.poll(() => [wind.current.push, wind.current.enabled]).toEqual([1.2, false])
    expect([commits, await sim.stats()]).toMatchObject([[], { compiles: 1, steps: 2 }])
    wind.current.push = 3
    await expect.element(byRole('textbox', 'Wind push')).toHaveValue('3')
  })

  test('gizmos show ranges, and leave nothing behind', async () => {
    const live = trackGPUObjects()
    const modules = [<Attractor key={0} radius={2} />, <Collider key={1} shape="box" position={[-3, 0, 0]} />]
    const view = await simulate(host, { count: 1 }, modules, { ...SIZE, orthographic: true, camera: { zoom: 80 } })
    const show = async () => {
      await view.update([...modules, <ComputePanel key={2} />])
      await press('Attractor')
      const picture = view.picture()
      await view.update(modules)
      return picture
    }
    const { x, width, height } = (await show()).bounds(12)
    expectClose([x - width / 2, x + width / 2, height], [320 - 3.5 * 80, 320 + 2 * 80, 4 * 80], 2)
    expect(view.picture().lit(12)).toEqual([])
    expect(document.querySelector('.rc-panel')).toBe(null)
    const baseline = live()
    await show()
    expect(live()).toEqual(baseline)
  })
})

once(() => {
  test('two canvases each list their own simulations, as they come and go, and names stay text', async () => {
    const name = '<img src=x onerror=alert(1)>'
    const suns = [createRef(), createRef(), createRef(), createRef()]
    const tree = (first, hasSecond) => [
      <ComputeParticles key={0} count={1}>
        <Attractor ref={suns[first]} />
        <Attractor ref={suns[first + 1]} />
      </ComputeParticles>,
      hasSecond && <ComputeParticles key={1} count={1} name={name} />,
      <ComputePanel key={2} />,
    ]
    const views = [await mount(webgpu, tree(0, true), SIZE), await mount(webgpu, tree(2), SIZE)]
    await expect.poll(() => byRole('switch', 'Attractor enabled').elements()).toHaveLength(4)
    await byRole('switch', 'Attractor enabled').nth(2).click()
    await expect.poll(() => suns.map(({ current }) => current.enabled), WAIT).toEqual([true, true, false, true])
    expect([views[0].element.textContent.includes(name), document.querySelector('.rc-panel img')]).toEqual([true, null])
    await views[0].render(tree(0))
    await expect.poll(() => views[0].element.textContent).not.toContain(name)
  })

  test('an edit that is refused, at once or by the compile, is shown and changes nothing', async () => {
    const { sim } = await simulate(
      webgpu,
      { count: 8 },
      [<Emitter key={0} name="a" />, <Gravity key={1} where={{ emitter: 'a' }} />, <ComputePanel key={2} />],
      SIZE,
    )
    const before = exportPreset(sim)
    await press('Emitter · a')
    await enter('Emitter spread', '-1')
    await expect.poll(message).toContain('spread must be a finite number ≥ 0')
    await expect.element(byRole('textbox', 'Emitter spread')).toHaveValue('0.45')
    await enter('prewarm', '100')
    await expect.poll(message).toContain('the limit is 3600')
    await enter('Emitter name', 'b')
    await expect.poll(() => exportPreset(sim).children[1].props.where).toEqual({ emitter: 'b' })
    await press('Undo')
    await press('Remove')
    await expect.poll(message, WAIT).toContain('where.emitter must be the name of an emitter')
    await expect.element(byRole('button', 'Undo')).toHaveAttribute('aria-disabled', 'true')
    expect([exportPreset(sim), sim.store.getState().status]).toEqual([before, 'ready'])
  })

  test('a value changes its form, and a curve is edited by keyboard', async () => {
    const sprites = createRef()
    await simulate(
      webgpu,
      { count: 8 },
      [<Sprites key={0} ref={sprites} opacity={0.5} />, <ComputePanel key={1} />],
      SIZE,
    )
    await press('Sprites')
    await byRole('combobox', 'Form of Sprites opacity').selectOptions('curve')
    await press('Add a stop: Sprites opacity')
    await expect.element(byRole('slider', 'Sprites opacity stop 3')).toBeVisible()
    byRole('slider', 'Sprites opacity stop 2').element().focus()
    await userEvent.keyboard('{ArrowLeft}{Shift>}{ArrowDown}{/Shift}')
    await byRole('combobox', 'Sprites opacity by').selectOptions('speed')
    await expect
      .poll(() => sprites.current.opacity)
      .toEqual({
        stops: [
          [0, 0.5],
          [0.49, 0.438],
          [1, 0.5],
        ],
        by: 'speed',
        range: [0, 1],
      })
    byRole('slider', 'Sprites opacity stop 1').element().focus()
    await userEvent.keyboard('{Delete}')
    await expect
      .poll(() => sprites.current.opacity.stops)
      .toEqual([
        [0.49, 0.438],
        [1, 0.5],
      ])
  })

  test('the timeline follows playback, holds it during a drag, seeks by keyboard, and is no edit', async () => {
    const initial = { position: [0, 0, 0], velocity: [1, 0, 0] }
    const { sim, frame } = await simulate(webgpu, { initial, timeStep: 0.1, paused: false }, <ComputePanel />, SIZE)
    const slider = byRole('slider', 'time').element()
    const isPaused = () => sim.store.getState().settings.paused
    const expectAt = async (seconds) => {
      await expect.poll(() => sim.time).toBeCloseTo(seconds, 6)
      expectClose(await sim.read('position'), [seconds, 0, 0], 1e-4)
      expect(slider.parentElement.textContent).toBe(`time${seconds.toFixed(2)} s`)
    }
    expect(slider.max).toBe('10')
    await sim.step(120)
    await expect.poll(() => (frame(0), [slider.value, slider.max])).toEqual(['12', '12'])

    const whileDragged = []
    slider.addEventListener('input', () => whileDragged.push(isPaused()), { once: true })
    await userEvent.click(slider)
    await expectAt(6)
    expect([whileDragged, isPaused()]).toEqual([[true], false])
    await userEvent.keyboard('{Shift>}{ArrowLeft}{/Shift}{ArrowRight}')
    await expectAt(5.1)
    expect([slider.max, byRole('button', 'Undo').element().ariaDisabled]).toEqual(['12', 'true'])

    sim.set({ paused: true, timeStep: 1e-9 })
    await userEvent.click(slider, { position: { x: slider.clientWidth - 2, y: 10 } })
    await expect.poll(message).toMatch(/ComputeParticles.*seek/)
    expect([slider.value, isPaused()]).toEqual(['5.1', true])
  })

  test('a live shape has no size, and a scan has one and stays a scan', async () => {
    const [target, mesh] = [createRef(), new Mesh(new BoxGeometry())]
    const points = new BufferGeometry().setFromPoints([new Vector3(), new Vector3(1, 0, 0)])
    const shapes = [
      { mesh, live: true },
      { points, size: 3 },
    ]
    await simulate(
      webgpu,
      { count: 4 },
      [<Target key={0} ref={target} shapes={shapes} />, <ComputePanel key={1} />],
      SIZE,
    )
    await press('Target')
    const sizes = page.getByRole('textbox', { name: /size$/ })
    expect(sizes.elements().map(({ value }) => Number(value))).toEqual([3])
    await sizes.fill('2')
    await userEvent.keyboard('{Enter}')
    expect(target.current.shapes).toEqual([shapes[0], { points, size: 2 }])
  })

  test('Deposit, which needs a field, takes a channel by its name', async () => {
    const { field } = await simulateField(webgpu, { size: 4, timeStep: 1, paused: true }, [
      <Behavior key={0} channels={{ soot: 'float', heat: 'float' }} />,
      <ComputeParticles key={1} initial={{ position: [0.5, 0.5, 0] }}>
        <Deposit />
        <ComputePanel />
      </ComputeParticles>,
    ])
    await press('Deposit')
    await enter('Deposit channel', 'heat')
    await field.step()
    expectClose([(await field.read('soot'))[10], (await field.read('heat'))[10]], [0, 1], 1e-6)
  })
})
