import { ComputeArray, fillArray, prefixScan } from 'r3f-compute/core'
import { uint } from 'three/tsl'
import { expect, test } from 'vitest'
import { compatibility, once, webgpu } from '../harness/hosts.jsx'
import { expectSorted, rendererOf, words } from '../harness/arrays.js'

once(() => {
  test.each([webgpu, compatibility])('long arrays take larger tiles and a second level on $name', async (host) => {
    const renderer = await rendererOf(host)
    await expectSorted(renderer, 'uint', words(150_001, 50_000))

    const length = 2 ** 22 + 4099
    const array = new ComputeArray(renderer, 'uint', length)
    fillArray(array, (index) => index.mod(uint(3))).run()
    prefixScan(array, array).run()
    const sums = await array.read()
    expect(sums.length).toBe(length)
    expect(sums.findIndex((sum, i) => sum !== i - (i % 3) + Number(i % 3 === 2))).toBe(-1)
  })
})
