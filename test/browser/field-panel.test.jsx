import { createRef } from 'react'
import { ComputeField, Waves } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { createProfiler, exportPreset, modulesOf } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { once, webgpu } from '../harness/hosts.jsx'
import { mount } from '../harness/mount.jsx'

once(() => {
  test('the panel and the profiler have fields', async () => {
    const ref = createRef()
    await mount(
      webgpu,
      [
        <ComputeField key={0} ref={ref} size={8}>
          <Waves />
        </ComputeField>,
        <ComputePanel key={1} />,
      ],
      { size: 640 },
    )
    const names = [...modulesOf({}, 'ComputeField').keys()].filter((name) => name !== 'FieldVolume')
    const profiler = createProfiler(ref.current)
    await ref.current.step()
    expect((await profiler.report()).passes.find(({ name }) => name === 'Waves')).toMatchObject({
      name: 'Waves',
      runs: 1,
      bytes: 64 * 16,
    })
    for (const name of names) {
      await page.getByRole('combobox', { name: 'Module to add' }).selectOptions(name)
      await page.getByRole('button', { name: 'Add module' }).click()
      await expect.element(page.getByRole('textbox', { name: `${name} name` }), { timeout: 60_000 }).toBeVisible()
    }
    expect(exportPreset(ref.current).children.map(({ type }) => type)).toEqual(['Waves', ...names])
  })
})
