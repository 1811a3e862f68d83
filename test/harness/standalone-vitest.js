// Stands in for vitest where that cannot go: on a machine with nothing installed, and in a browser without a driver.
// The matchers and spies are its own.

import { chai, customMatchers, JestAsymmetricMatchers, JestChaiExpect, JestExtend, setState } from '@vitest/expect'
import * as spies from '@vitest/spy'

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin)

export const vi = spies
export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect)
for (const each of [expect, chai.expect]) setState({}, each)
chai.expect.extend(expect, customMatchers)

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds))

expect.poll = (read, { timeout = 20_000 } = {}) => {
  const retry = async (matcher, args, end = Date.now() + timeout) => {
    try {
      expect(await read())[matcher](...args)
    } catch (error) {
      if (Date.now() > end || needsBrowser(error)) throw error
      await sleep(20)
      await retry(matcher, args, end)
    }
  }
  return new Proxy(
    {},
    {
      get:
        (_target, matcher) =>
        (...args) =>
          retry(matcher, args),
    },
  )
}

/** What the program that runs the tests provides. */
export const provided = {}
export const inject = (key) => provided[key]

const show = (value) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''))

export const tests = []
const [path, before, after, cleanups] = [[], [], [], []]
export const onTestFinished = (hook) => cleanups.push(hook)
export const beforeEach = (hook) => before.push(hook)
export const afterEach = (hook) => after.push(hook)

export function describe(name, define) {
  path.push(name)
  define()
  path.pop()
}

export function test(name, ...rest) {
  tests.push({ name: [...path, name].join(' > '), run: rest.find((each) => typeof each === 'function') })
}

const withCases =
  (spreads) =>
  (cases) =>
  (name, ...rest) => {
    const run = rest.find((each) => typeof each === 'function')
    for (const each of cases) {
      const args = spreads && Array.isArray(each) ? each : [each]
      const values = [each].flat()
      const title = name.replaceAll(/%\w/g, () => show(values.shift()))
      test(title.replace('$name', each.name), () => run(...args))
    }
  }
test.each = withCases(true)
test.for = withCases(false)

let wantsPage = false

/** Leaves the running test out of the verdict, however it ends. */
export function excuse() {
  wantsPage = true
}

/** For a test that asks for WebGL or a frame loop. It may catch what this throws. */
export function refuse() {
  excuse()
  throw new Error('It needs a browser.')
}

const needsBrowser = (error) =>
  wantsPage || /^(OffscreenCanvas|PointerEvent|WebGL\w*|window) is not defined/.test(error?.message)

export async function runTest({ run }) {
  const errors = []
  wantsPage = false
  for (const step of [...before, run, ...after, () => cleanups.splice(0).forEach((hook) => hook())])
    await (async () => step({ annotate() {} }))().catch((error) => errors.push(error))
  if (errors.length === 0) return { result: wantsPage ? 'need a browser' : 'passed' }
  const [{ message, actual }] = errors
  return {
    result: needsBrowser(errors[0]) ? 'need a browser' : 'failed',
    message: `${message} ${show(actual).slice(0, 400)}`,
  }
}
