import * as components from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { modulesOf } from 'r3f-compute/core'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { webgpu } from '../harness/hosts.jsx'
import { simulate, sleep } from '../harness/mount.jsx'

test('every built-in module opens, and offers only forms that it takes', async () => {
  const names = [...modulesOf({}, 'ComputeParticles').keys()].filter((name) => name !== 'Deposit')
  const all = names.map((name) => Reflect.get(components, name))
  const { sim, update } = await simulate(webgpu, { count: 8 }, <ComputePanel />, { size: 640 })
  let switched = 0
  for (const Module of all) {
    await update([<ComputePanel key={0} />, <Module key={Module.displayName} />])
    await page.getByRole('button', { name: Module.displayName, exact: true }).first().click()
    for (const select of document.querySelectorAll('.rc-form:not([hidden])')) {
      const option = [...select.options].findLast(
        ({ value, selected }) => !selected && !/random|conditions|text/.test(value),
      )
      if (!option || !select.checkVisibility()) continue
      await userEvent.selectOptions(select, option)
      await sim.step(0)
      await sleep()
      expect([select.value, document.querySelector('[role=status]').textContent]).toEqual([option.value, ''])
      switched++
    }
  }
  expect(switched).toBeGreaterThan(10)
})
