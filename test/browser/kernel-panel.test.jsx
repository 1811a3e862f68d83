import { param, useBuffer, useKernel } from 'r3f-compute'
import { ComputePanel } from 'r3f-compute/controls'
import { expect, test } from 'vitest'
import { page } from 'vitest/browser'
import { once, webgpu } from '../harness/hosts.jsx'
import { withHooks } from '../harness/hooks.jsx'

once(() => {
  test("the panel edits a kernel's parameters, and dispatches it", async () => {
    const use = () => {
      const out = useBuffer('float', 1)
      useKernel({
        name: 'fill',
        writes: { out },
        params: { value: param.number(1, { min: 0, max: 9 }) },
        body: (a, { index, params }) => a.out.element(index).assign(params.value),
      })
      return { out, element: <ComputePanel /> }
    }
    const { ref } = await withHooks(webgpu, use, { size: 640 })
    await page.getByRole('button', { name: 'Kernel · fill' }).click()
    await page.getByRole('textbox', { name: 'Kernel value' }).fill('7')
    await page.getByRole('button', { name: 'Dispatch' }).click()
    await expect.poll(async () => [...(await ref.current.out.read())], { timeout: 30_000 }).toEqual([7])
  })
})
