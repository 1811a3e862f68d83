// Every browser test fails on anything in the console, which is also where three sends GPU validation errors.
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { complaints } from './console.js'
import { hideSwiftShader } from './hosts.jsx'
import { liftProfiles } from './impose.js'
import { unmountAll } from './mount.jsx'

// Fiber's own use of a class that three has deprecated.
const NOT_OURS = /THREE\.Clock: This module has been deprecated/

beforeEach(() => {
  complaints.length = 0
  hideSwiftShader()

  for (const level of ['error', 'warn']) {
    vi.spyOn(console, level).mockImplementation((...parts) => {
      const message = parts.map((part) => String(part)).join(' ')
      if (!NOT_OURS.test(message)) complaints.push(message)
    })
  }
})

afterEach(async () => {
  await unmountAll().finally(() => {
    liftProfiles()
    vi.restoreAllMocks()
  })
  expect(complaints).toEqual([])
})
