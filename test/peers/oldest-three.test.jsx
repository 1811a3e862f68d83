import { REVISION as CLASSIC_REVISION } from 'three'
import { REVISION } from 'three/webgpu'
import { expect, test } from 'vitest'
import { peerDependencies } from '../../package.json'

test('this project runs on the oldest three of the peer range', () => {
  expect(peerDependencies.three.split(' ')[0]).toBe(`>=0.${REVISION}.0`)
  expect(CLASSIC_REVISION).toBe(REVISION)
})
