// The family scenes in Firefox and WebKit. No driver is needed: the page posts its results to a local server.
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { build } from 'rolldown'
import { beforeAll, expect, test } from 'vitest'
import { sourceAlias } from '../../scripts/source-alias.js'
import { COMMANDS, installBrowsers, launch } from './launch.js'

const WEBGL = ['WebGPURenderer on WebGL', 'WebGLRenderer']
const SCENES = 29
/** A pattern of the scenes to run. */
const { ONLY = '' } = process.env
/** A browser that says nothing for this long has hung. */
const SILENCE_MILLISECONDS = 180_000
const PAGE = '<!doctype html><body style="margin: 0"><script type="module" src="/page.js"></script>'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
let script

beforeAll(async () => {
  installBrowsers()
  const { output } = await build({
    input: here('page.js'),
    resolve: { alias: { ...sourceAlias, vitest: here('../harness/standalone-vitest.js') } },
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    checks: { moduleLevelDirective: false },
    output: { codeSplitting: false, strictExecutionOrder: true },
    write: false,
  })
  script = output[0].code
}, 900_000)

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server.address().port
}

async function resultsIn(browser, hosts) {
  const results = []
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('message', await json(request))
    const isScript = request.url === '/page.js'
    response
      .setHeader('content-type', isScript ? 'text/javascript; charset=utf-8' : 'text/html')
      .end(isScript ? script : PAGE)
  })
  const proxy = createServer().on('connection', (socket) => socket.destroy())
  const home = mkdtempSync(join(tmpdir(), 'r3f-compute-browser-'))
  const url = `http://127.0.0.1:${await listen(server)}/?${new URLSearchParams([['only', ONLY], ...hosts.map((host) => ['host', host])])}`
  const child = launch(COMMANDS[browser](url, await listen(proxy), home), home)
  try {
    for (let message = {}; !message.isDone;) {
      const doing = message.started ?? 'its start'
      ;[message] = await once(server, 'message', { signal: AbortSignal.timeout(SILENCE_MILLISECONDS) }).catch(() => {
        throw new Error(`${browser} fell silent in ${doing}, after ${JSON.stringify(results.at(-1))}.`)
      })
      if (message.result) results.push(message)
    }
    return results
  } finally {
    if (child.exitCode === null) process.kill(-Number(child.pid))
    for (const each of [server, proxy]) each.close().closeAllConnections()
    rmSync(home, { recursive: true, force: true, maxRetries: 10 })
  }
}

test.concurrent.for([
  ['Firefox', ['WebGPU', ...WEBGL]],
  ['WebKit', WEBGL],
])('every family of features works in %s', { timeout: 1_200_000 }, async ([browser, hosts]) => {
  const results = await resultsIn(browser, hosts)
  expect(results.filter(({ result }) => result !== 'passed')).toEqual([])
  expect(results.length).toBeGreaterThan(0)
  for (const host of ONLY ? [] : hosts)
    expect(results.filter(({ name }) => name.startsWith(`${host} > `))).toHaveLength(SCENES)
})
