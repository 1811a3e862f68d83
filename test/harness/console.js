import { expect } from 'vitest'

/** What has been logged as an error or a warning during this test. */
export const complaints = []

/** Takes the complaints that a test has provoked on purpose off the list. There must be at least one. */
export function expectComplaint(text) {
  const others = complaints.filter((message) => !message.includes(text))
  expect(others.length, `a complaint with ${text}, among ${JSON.stringify(complaints)}`).toBeLessThan(complaints.length)
  complaints.splice(0, Infinity, ...others)
}

/** Takes off the list what three itself may log of a failure that a test has provoked. */
export function forgive(pattern) {
  complaints.splice(0, Infinity, ...complaints.filter((message) => !pattern.test(message)))
}

/** What rapier logs of its own way to start its WebAssembly. */
export const RAPIER_START = /deprecated parameters for the initialization function/
